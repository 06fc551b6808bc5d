package practice

import (
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/loshu-lab/loshu/app/internal/browser"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/app/internal/ui"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/magic"
)

const ramanujansBirthday = "1887-12-22"

func parseDate(text string) (time.Time, bool) {
	date, err := time.Parse(time.DateOnly, text)
	return date, err == nil
}

// A birthday is the square for a date. If there is none, it has just the top row.
type birthday struct {
	cells []string
	sum   int
}

func (s state) birthday() (b birthday) {
	date, _ := parseDate(s.date)
	day, month, century, year := date.Day(), int(date.Month()), date.Year()/100, date.Year()%100
	top := [4]int{day, month, century, year}
	switch s.dateOrder {
	case "mdy":
		top = [4]int{month, day, century, year}
	case "ymd":
		top = [4]int{century, year, month, day}
	}
	cells := top[:]
	if square, err := exercise.Birthday(top); err == nil {
		cells = square[:]
	}
	for _, v := range cells {
		b.cells = append(b.cells, strconv.Itoa(v))
	}
	b.sum = day + month + century + year
	return b
}

func (b birthday) exists() bool { return len(b.cells) == 16 }

func (s *screen) birthdayStage() *ui.Node {
	b := s.born
	square := widget.Square{
		Order: 4, Label: msg.T("practice.birthday.square"), Main: true, Pointer: &s.pointer,
		Cell: func(c magic.Cell) widget.Cell {
			switch {
			case c.Row == 0:
				return widget.Cell{Value: b.cells[c.Col], Role: "current"}
			case b.exists():
				return widget.Cell{Value: b.cells[4*c.Row+c.Col]}
			}
			return widget.Cell{}
		},
		Sum: func(l magic.Line) widget.Sum {
			if !b.exists() {
				return widget.Sum{}
			}
			sum := 0
			for i := range 4 {
				c := l.Cell(4, i)
				v, _ := strconv.Atoi(b.cells[4*c.Row+c.Col])
				sum += v
			}
			return widget.Sum{Text: strconv.Itoa(sum)}
		},
	}
	return ui.El("div.subject", ui.El("div.card", ui.With("h2", msg.T("practice.birthday.square")), ui.With("p", s.date)), square.View())
}

func (s *screen) birthdayPanel() []*ui.Node {
	b := s.born
	date := ui.El("input").Attr("type", "date").Attr("max", "9999-12-31").Value(s.fields.date).Hook("date").
		On("input", func(e ui.Event) {
			s.fields.date = e.Text()
			if _, ok := parseDate(e.Text()); ok {
				s.change(func() { s.date = e.Text() })
			}
		}).
		On("blur", func(e ui.Event) {
			if _, ok := parseDate(e.Text()); !ok {
				s.problem = msg.New("practice.no-date")
			}
		})
	news := widget.Notice(widget.Caution, ui.With("p", msg.T("practice.birthday.none", b.sum))).Hook("no-square")
	if b.exists() {
		news = widget.Verdict(magic.Magic, ui.With("p", msg.T("practice.birthday.found", b.sum)))
	}
	return []*ui.Node{
		ui.With("p", msg.T("practice.birthday.about")),
		widget.Labelled(msg.T("practice.date"), date),
		widget.Labelled(msg.T("practice.format"), widget.Select(worded("practice.format.", dateOrders), s.dateOrder, func(order string) {
			s.change(func() { s.dateOrder = order })
		}).Hook("format")),
		widget.Live(news),
		ui.When(b.exists(), widget.Row(
			widget.Button(widget.IconPrint, msg.T("practice.print"), browser.Print),
			widget.LinkButton(widget.IconTick, msg.T("practice.birthday.check"), page.Href(page.Check, url.Values{"cells": {strings.Join(b.cells, ",")}})),
		).Class("even", true)),
	}
}
