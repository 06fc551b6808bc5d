package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Viewer is anything that can say what it shows.
type Viewer interface{ View() *Node }

// Component returns a node that is a go-app component: it is built again only when
// its props differ, by [reflect.DeepEqual], from those of the last render.
//
// So props must hold all that View shows, and are never changed in place. A pointer
// equals itself, and suits a part of the page that only handlers use. A function
// equals nothing. go-app deadlocks if it must mount over 4,096 components at once.
func Component(props Viewer) *Node { return &Node{tag: componentTag, props: props} }

// A Comparer is props that compare themselves, for components so many that reflection
// would slow a key. Equal must look at all that View shows.
type Comparer interface{ Equal(Viewer) bool }

// ViewFunc makes props of a function, for a component that every render builds.
type ViewFunc func() *Node

// View calls f.
func (f ViewFunc) View() *Node { return f() }

const componentTag = "#component"

// A component is the go-app side of a [Component]. go-app compares and copies its exported fields.
type component struct {
	app.Compo
	Props Viewer
	Epoch int

	id          int
	last        mountedNode
	handlers    []handler
	controls    []func()
	justMounted bool
}

var (
	components  = map[int]*component{}
	componentID int
	epoch       int
)

// RebuildAll makes the next render build every component, for a change that is in no props: a new language, for one.
func RebuildAll() { epoch++ }

// shows reports whether the props themselves say that the component is up to date.
func (c *component) shows(props Viewer) bool {
	comparer, ok := props.(Comparer)
	return ok && c.Epoch == epoch && comparer.Equal(c.Props)
}

// OnInit implements [app.Initializer].
func (c *component) OnInit() {
	componentID++
	c.id = componentID
	components[c.id] = c
}

// OnMount implements [app.Mounter].
func (c *component) OnMount(app.Context) { c.justMounted = true }

// OnDismount implements [app.Dismounter].
func (c *component) OnDismount() { delete(components, c.id) }

// Render implements [app.Composer].
func (c *component) Render() app.UI {
	if c.justMounted { // go-app renders each new component twice
		c.justMounted = false
		return c.last.ui
	}
	c.handlers, c.controls = nil, nil
	var tree app.UI
	tree, c.last = c.convert(c.Props.View(), c.last)
	return tree
}

// reference names one of the component's handlers or controls, in an attribute.
func (c *component) reference(index int) string {
	return strconv.Itoa(c.id) + ":" + strconv.Itoa(index)
}

// dereference follows a reference in an element's attribute. The component is nil if it is gone.
func dereference(element app.Value, attribute string) (c *component, index int) {
	idText, indexText, _ := strings.Cut(element.Call("getAttribute", attribute).String(), ":")
	id, _ := strconv.Atoi(idText)
	index, _ = strconv.Atoi(indexText)
	return components[id], index
}
