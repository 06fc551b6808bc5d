package check

import (
	"net/url"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/reckon"
	"github.com/loshu-lab/loshu/engine/complete"
	"github.com/loshu-lab/loshu/engine/grid"
)

// rules say what may fill the blanks, and what the lines must make. They travel to the worker.
type rules struct {
	// Numbers is "" until the user chooses, and the likely ones are taken.
	Numbers complete.Numbers
	// List is kept while other numbers are chosen, so as to be one click away.
	List    form.List
	Sum     grid.Number
	HasSum  bool
	Product bool
}

func rulesOf(l *page.Link) (r rules) {
	r.Product = l.Choice("op", "sum", "product") == "product"
	if l.Given("sum") {
		l.Report(r.readSum(page.Label("sum"), l.Get("sum")))
	}
	l.Report(r.readNumbers(page.Label("numbers"), l.Get("numbers")))
	return r
}

// readNumbers takes a kind of numbers by name, a list, or nothing.
func (r *rules) readNumbers(label msg.Text, text string) msg.Text {
	switch name := complete.Numbers(strings.ToLower(strings.TrimSpace(text))); name {
	case "", complete.Normal, complete.Any, complete.Primes:
		r.Numbers, r.List = name, ""
		return msg.Text{}
	case complete.Numbers(strings.ToLower(msg.T("rules.primes"))):
		r.Numbers, r.List = complete.Primes, ""
		return msg.Text{}
	}
	_, list, problem := form.ReadList(label, text, complete.MaxNumbers)
	if problem.Empty() {
		r.Numbers, r.List = complete.Listed, list
	}
	return problem
}

func (r *rules) readSum(label msg.Text, text string) msg.Text {
	if strings.TrimSpace(text) == "" {
		r.Sum, r.HasSum = grid.Number{}, false
		return msg.Text{}
	}
	sum, problem := form.Number(label, text)
	if problem.Empty() {
		r.Sum, r.HasSum = sum, true
	}
	return problem
}

func (r rules) addTo(values url.Values) {
	if r.Numbers == complete.Listed {
		values.Set("numbers", string(r.List))
	} else if r.Numbers != "" {
		values.Set("numbers", string(r.Numbers))
	}
	if r.HasSum {
		values.Set("sum", r.Sum.String())
	}
	if r.Product {
		values.Set("op", "product")
	}
}

// problem poses a square to the engine, with the likely numbers if none were chosen.
func (r rules) problem(givens grid.Square) complete.Problem {
	p := complete.Problem{Givens: givens, Numbers: r.Numbers, Product: r.Product}
	if r.HasSum {
		p.Sum = &r.Sum
	}
	switch r.Numbers {
	case "":
		p.Numbers = p.Likely()
	case complete.Listed:
		p.List, _, _ = form.ReadList(msg.Text{}, string(r.List), complete.MaxNumbers) // it was read once before
	}
	return p
}

// text returns a message, or its variant for multiplication squares.
func (r rules) text(key string, args ...any) msg.Text {
	return reckon.Text(r.Product, key, args...)
}

func (r rules) word(key string, args ...any) string { return r.text(key, args...).String() }
