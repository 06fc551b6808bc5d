package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Walk visits n and every node within it, those of components too.
func (n *Node) Walk(visit func(*Node)) {
	switch {
	case n == nil:
	case n.props != nil:
		n.props.View().Walk(visit)
	default:
		visit(n)
		for _, child := range n.children {
			child.Walk(visit)
		}
	}
}

// EachComponent visits the components within n, each under a name for its place in the tree.
// After [RebuildAll] the names are new.
func (n *Node) EachComponent(place string, visit func(place string, props Viewer)) {
	switch {
	case n == nil:
	case n.props != nil:
		visit(strconv.Itoa(epoch)+place, n.props)
		n.props.View().EachComponent(place+"#", visit)
	default:
		for i, child := range n.children {
			child.EachComponent(place+"/"+n.tag+strconv.Itoa(i), visit)
		}
	}
}

// Attribute returns the value of an attribute, or "". An input's value counts as one.
func (n *Node) Attribute(name string) (value string) {
	if name == "value" && n.control != nil {
		return n.control.value
	}
	n.eachAttr(func(other, otherValue string) {
		if other == name {
			value = otherValue
		}
	})
	return value
}

// TextContent returns all the text within n.
func (n *Node) TextContent() string {
	var text strings.Builder
	n.Walk(func(part *Node) { text.WriteString(part.text) })
	return text.String()
}

// Fire calls the node's own handler of an event, for a test without a browser, and
// reports whether it has one.
func (n *Node) Fire(event string, e Event) bool {
	e.JS, e.Element = app.Null(), Element{app.Null()}
	for _, h := range n.handlers {
		if h.event == event {
			h.handle(e)
			return true
		}
	}
	return false
}
