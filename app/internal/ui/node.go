// Package ui is the one place that renders with go-app. Pages describe what they
// show as a tree of [Node] values; ui hands that to go-app, routes events back, and
// writes the same tree as HTML for the first paint.
//
// The thin layer keeps go-app's traps out of the pages (stale handlers, unwritten
// input values, SVG namespaces, unescaped prerendering), and links one element
// type into the wasm in place of one for each tag.
package ui

import (
	"strconv"
	"strings"
)

// A Node is an element or a piece of text. A nil Node shows nothing but keeps its
// place, so that its later siblings keep their DOM elements, focus and canvases.
type Node struct {
	tag, text    string
	class, style string
	attrs        []attr
	children     []*Node
	handlers     []handler
	control      *control
	afterRender  func(Element)
	props        Viewer // of a component
}

type attr struct{ name, value string }

type handler struct {
	event  string
	handle func(Event) (changed bool)
}

// A control is a property of an input that must follow the page's state.
type control struct {
	value   string
	checked bool
	toggles bool
}

// El returns an element named like "div" or "div.card.wide". SVG elements get their
// classes as the attribute data-part, because go-app drops them there.
func El(selector string, children ...*Node) *Node {
	tag, classes, _ := strings.Cut(selector, ".")
	return &Node{tag: tag, class: strings.ReplaceAll(classes, ".", " "), children: children}
}

// Text returns a piece of text.
func Text(text string) *Node { return &Node{text: text} }

// With returns an element that holds just text.
func With(selector, text string) *Node { return El(selector, Text(text)) }

// When returns n if the condition holds, and nil otherwise.
func When(condition bool, n *Node) *Node {
	if condition {
		return n
	}
	return nil
}

// Add appends children.
func (n *Node) Add(children ...*Node) *Node {
	n.children = append(n.children, children...)
	return n
}

// Attr sets an attribute, even to nothing.
//
//go:noinline
func (n *Node) Attr(name, value string) *Node {
	n.attrs = append(n.attrs, attr{name, value})
	return n
}

// Maybe sets an attribute unless the value is empty.
func (n *Node) Maybe(name, value string) *Node {
	if value == "" {
		return n
	}
	return n.Attr(name, value)
}

// Int sets an attribute to a whole number.
func (n *Node) Int(name string, value int) *Node { return n.Attr(name, strconv.Itoa(value)) }

// Bool sets an attribute to "true" or "false", as ARIA states are written.
func (n *Node) Bool(name string, value bool) *Node { return n.Attr(name, strconv.FormatBool(value)) }

// Flag sets an attribute that counts by its presence, such as disabled or hidden.
func (n *Node) Flag(name string, on bool) *Node {
	if !on {
		return n
	}
	return n.Attr(name, "true")
}

// Class adds a class if on is set.
func (n *Node) Class(name string, on bool) *Node {
	if on {
		n.class = strings.TrimSpace(n.class + " " + name)
	}
	return n
}

// Var sets a CSS custom property, such as "--n".
func (n *Node) Var(name string, value float64) *Node {
	n.style += name + ":" + Decimal(value) + ";"
	return n
}

// Hook names the element for tests.
func (n *Node) Hook(id string) *Node { return n.Maybe("data-testid", id) }

// Label names the element for screen readers.
func (n *Node) Label(text string) *Node { return n.Attr("aria-label", text) }

// Value makes an input, select or textarea show v after every render. One that
// takes typing must therefore record it, on "input".
func (n *Node) Value(v string) *Node {
	n.control = &control{value: v}
	return n
}

// Checked makes a checkbox or radio button show on after every render.
func (n *Node) Checked(on bool) *Node {
	n.control = &control{checked: on, toggles: true}
	return n
}

// Handle handles an event on the element or within it, unless an element nearer to
// the target does. It replaces an earlier handler. The page is rendered again if
// handle reports a change.
func (n *Node) Handle(event string, handle func(Event) (changed bool)) *Node {
	for i, h := range n.handlers {
		if h.event == event {
			n.handlers[i].handle = handle
			return n
		}
	}
	n.handlers = append(n.handlers, handler{event, handle})
	return n
}

// On is Handle for an event that always changes something.
func (n *Node) On(event string, handle func(Event)) *Node {
	return n.Handle(event, func(e Event) bool {
		handle(e)
		return true
	})
}

// OnKey offers keys to use. One that it reports having used is kept from the browser and the page.
func (n *Node) OnKey(use func(Event) bool) *Node {
	return n.Handle("keydown", func(e Event) bool {
		used := !e.Is("isComposing") && use(e)
		if used {
			e.PreventDefault()
		}
		return used
	})
}

// AfterRender calls f with the element each time that its component has been built
// and is in the DOM. It is the place for painting and animation.
func (n *Node) AfterRender(f func(Element)) *Node {
	n.afterRender = f
	return n
}

// OnClick handles a click.
func (n *Node) OnClick(handle func()) *Node {
	return n.On("click", func(Event) { handle() })
}

// Decimal writes a coordinate or a length, as briefly as a screen needs.
func Decimal(v float64) string { return strconv.FormatFloat(v, 'f', -1, 32) }

func (n *Node) isSVG() bool {
	switch n.tag {
	case "svg", "g", "path", "polyline", "line", "rect", "circle", "text", "use", "defs":
		return true
	}
	return false
}

// eachAttr visits the attributes, with the class and the style among them.
func (n *Node) eachAttr(visit func(name, value string)) {
	if n.class != "" && n.isSVG() {
		visit("data-part", n.class)
	} else if n.class != "" {
		visit("class", n.class)
	}
	if n.style != "" {
		visit("style", strings.TrimSuffix(n.style, ";"))
	}
	for _, a := range n.attrs {
		visit(a.name, a.value)
	}
}
