package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A mountedNode is a node of the last render, and the go-app value that holds its
// DOM node. Like go-app, it matches the nodes of two renders by place and tag.
type mountedNode struct {
	tag, text string
	// capitals is whether go-app knows the tag in capitals. HTML ignores case and
	// go-app does not, so changing it has the element made afresh.
	capitals bool
	ui       app.UI
	attrs    []attr
	children []mountedNode
}

// convert returns a node as go-app wants it, and what will be mounted once go-app
// has compared that with the last render.
func (c *component) convert(n *Node, last mountedNode) (app.UI, mountedNode) {
	if n == nil {
		n = &Node{}
	}
	if last.tag != n.tag {
		last = mountedNode{}
	} else if last.wasTampered(n) {
		last = mountedNode{capitals: !last.capitals}
	}
	next := mountedNode{tag: n.tag, text: n.text, capitals: last.capitals, ui: last.ui, attrs: n.attrs}
	var fresh app.UI
	switch n.tag {
	case "":
		fresh = app.Text(n.text)
	case componentTag:
		if mounted, ok := last.ui.(*component); ok && mounted.shows(n.props) {
			return mounted, next // go-app skips a component that it is given back
		}
		fresh = &component{Props: n.props, Epoch: epoch}
	default:
		return c.convertElement(n, last, next)
	}
	if next.ui == nil {
		next.ui = fresh
	}
	return fresh, next
}

func (c *component) convertElement(n *Node, last, next mountedNode) (app.UI, mountedNode) {
	tag := n.tag
	if next.capitals {
		tag = strings.ToUpper(tag)
	}
	element := app.Elem(tag)
	if n.isSVG() {
		element.XMLNS("http://www.w3.org/2000/svg")
	}
	if next.ui == nil {
		next.ui = element
	}
	n.eachAttr(func(name, value string) { element.Attr(name, value) })
	for _, h := range n.handlers {
		delegate(h.event)
		element.Attr(handlerPrefix+h.event, c.reference(len(c.handlers)))
		c.handlers = append(c.handlers, h)
	}
	mounted := next.ui
	for _, a := range n.attrs { // go-app takes a missing attribute for an empty one, so it would not add that
		if a.value == "" && last.ui != nil && !slices.ContainsFunc(last.attrs, func(old attr) bool { return old.name == a.name }) {
			afterPatch = append(afterPatch, func() { mounted.JSValue().Call("setAttribute", a.name, "") })
		}
	}
	if n.control != nil {
		write := func() { n.control.writeTo(mounted.JSValue()) }
		element.Attr(controlAttribute, c.reference(len(c.controls)))
		c.controls = append(c.controls, write)
		afterPatch = append(afterPatch, write)
	}
	if n.afterRender != nil {
		afterPatch = append(afterPatch, func() { n.afterRender(Element{mounted.JSValue()}) })
	}
	if len(n.children) == 0 {
		return element, next
	}
	children := make([]app.UI, len(n.children))
	next.children = make([]mountedNode, len(n.children))
	for i, child := range n.children {
		var old mountedNode
		if i < len(last.children) {
			old = last.children[i]
		}
		children[i], next.children[i] = c.convert(child, old)
	}
	return element.Body(children...), next
}

// wasTampered reports whether showing n would write to a text node that has left
// this element, as those do that a browser's translator has swapped for its own.
func (m mountedNode) wasTampered(n *Node) bool {
	for i, old := range m.children {
		if old.tag != "" || i < len(n.children) && n.children[i].isText(old.text) {
			continue
		}
		if !n.isSVG() && !old.ui.JSValue().Get("parentNode").Equal(m.ui.JSValue()) {
			return true
		}
	}
	return false
}

func (n *Node) isText(text string) bool {
	if n == nil {
		return text == ""
	}
	return n.tag == "" && n.text == text
}

// writeTo sets the property last of all: go-app skips a value that the last render
// had too, and may set a slider's before its maximum.
func (c *control) writeTo(element app.Value) {
	if c.toggles {
		element.Set("checked", c.checked)
	} else if element.Get("value").String() != c.value {
		element.Set("value", c.value)
	}
}
