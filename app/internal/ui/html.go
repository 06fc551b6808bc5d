package ui

import "strings"

var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// HTML writes n as markup. Its controls are disabled, as nothing answers them yet.
func (n *Node) HTML() string {
	var b strings.Builder
	n.writeHTML(&b, "")
	return b.String()
}

// writeHTML writes n; chosen is the value of the select that it lies in.
func (n *Node) writeHTML(b *strings.Builder, chosen string) {
	if n == nil {
		return
	}
	if n.props != nil {
		n.props.View().writeHTML(b, chosen)
		return
	}
	if n.tag == "" {
		b.WriteString(escaper.Replace(n.text))
		return
	}
	write := func(name, value string) { b.WriteString(" " + name + `="` + escaper.Replace(value) + `"`) }
	b.WriteString("<" + n.tag)
	n.eachAttr(func(name, value string) {
		if name != "disabled" {
			write(name, value)
		}
		if n.tag == "option" && name == "value" && value == chosen {
			write("selected", "")
		}
	})
	switch n.tag {
	case "button", "input", "select", "textarea":
		write("disabled", "")
	}
	switch c := n.control; {
	case c == nil:
	case c.checked:
		write("checked", "")
	case n.tag == "select":
		chosen = c.value
	case n.tag == "input" && !c.toggles:
		write("value", c.value)
	}
	b.WriteString(">")
	if n.tag == "input" || n.tag == "br" || n.tag == "hr" {
		return
	}
	for _, child := range n.children {
		child.writeHTML(b, chosen)
	}
	b.WriteString("</" + n.tag + ">")
}
