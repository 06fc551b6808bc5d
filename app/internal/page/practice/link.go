package practice

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/page"
	"github.com/loshu-lab/loshu/engine/exercise"
	"github.com/loshu-lab/loshu/engine/rotation"
	"github.com/loshu-lab/loshu/engine/worksheet"
)

func readState(l *page.Link) state {
	s := defaults()
	whole := func(name string, v *int, least, most int64) { *v = int(l.Whole(name, int64(*v), least, most)) }
	s.view = l.Choice("view", views...)
	s.puzzle = readPuzzle(l)
	s.keepNumbers = s.isRanked() && l.Get("mix") == "0"
	if spread := l.Choice("levels", spreads...); s.mix {
		s.spread = spread
	}
	s.pupil = l.Flag("pupil")

	var fits bool
	s.entries, fits = parseEntries(l.Get("entries"), s.n)
	if !fits {
		l.Reject("entries")
	}
	total, problem := plainNumber(page.Label("total"), l.Get("total"))
	s.entries.total = total
	l.Report(problem)
	s.hideSums = l.Choice("sums", "1", "0") == "0"
	s.showAnswer = l.Flag("answer") && !s.pupil

	s.title = l.Get("title")
	if letters := []rune(s.title); len(letters) > maxTitle {
		s.title = string(letters[:maxTitle])
		l.Report(msg.New("practice.long-title", maxTitle))
	}
	whole("per", &s.perSheet, 1, exercise.MaxPerSheet)
	whole("sheets", &s.sheets, 1, exercise.MaxSheets)
	s.noKey = l.Choice("key", "1", "0") == "0"
	s.working = l.Flag("working")

	s.size, _ = rotation.ParseSize(l.Choice("size", append([]string{s.size.String()}, otherSizes(s.size)...)...))
	s.rule, _ = rotation.ParseRule(l.Choice("rule", rules...))
	whole("turns", &s.moves, 1, maxMoves)
	s.mixed = l.Flag("mixed")

	if _, ok := parseDate(l.Get("date")); ok {
		s.date = l.Get("date")
	} else if l.Get("date") != "" {
		l.Report(msg.New("practice.bad-date", page.Label("date"), msg.Clip(l.Get("date"))))
	}
	s.dateOrder = l.Choice("format", dateOrders...)
	s.repeats = l.Flag("repeats")
	return s
}

func readPuzzle(l *page.Link) puzzle {
	p := defaults().puzzle
	p.seed = l.Whole("seed", p.seed, 0, maxSeed)
	if p.own = readOwn(l); p.isOwn() {
		p.n = p.own.Order
		return p
	}
	// Only mixed puzzles have these three, so a link need not say both.
	p.mix = l.Flag("mix") || !l.Given("mix") && (l.Given("kind") || l.Given("range") || l.Given("levels"))
	p.kind = worksheet.Kind(slices.Index(kinds, l.Choice("kind", kinds...)))
	p.within = worksheet.Range(slices.Index(ranges, l.Choice("range", ranges...)))
	p = p.withLevel(exercise.Level(slices.Index(levels, l.Choice("level", levels...))))
	p, lowered := p.withOrder(int(l.Whole("n", int64(p.n), exercise.MinOrder, exercise.MaxOrder)))
	l.Report(lowered)
	p.numbers = readNumbers(l)

	settled := p.settled()
	if settled.n != p.n {
		l.Report(msg.New("practice.small-order", page.Label("kind"), kinds[p.kind], worksheet.MaxSmallOrder))
	} else if p.mix && settled.within != p.within && l.Given("range") {
		l.Report(msg.New("practice.small-order", page.Label("range"), ranges[p.within], worksheet.MaxSmallOrder))
	}
	return settled
}

// plainNumber rewrites a number in ASCII, as a fraction if it was one. It gives "" for a blank or a bad one.
func plainNumber(label msg.Text, text string) (string, msg.Text) {
	if strings.TrimSpace(text) == "" {
		return "", msg.Text{}
	}
	v, problem := form.Number(label, text)
	if !problem.Empty() {
		return "", problem
	}
	return form.Notation{Fractions: form.IsFraction(text)}.Write(v).String(), msg.Text{}
}

func otherSizes(than rotation.Size) (names []string) {
	for _, size := range sheetSizes {
		if size != than {
			names = append(names, size.String())
		}
	}
	return names
}

// link leaves out defaults, except those that say which puzzles these are.
func (s state) link() url.Values {
	values, usual := s.parameters(), defaults().parameters()
	switch {
	case s.view == viewRotation:
		usual.Del("seed")
	case s.view != viewBirthday && !s.isOwn():
		usual.Del("n")
		usual.Del("level")
		usual.Del("seed")
	}
	for name := range usual {
		if values.Get(name) == usual.Get(name) {
			values.Del(name)
		}
	}
	if s.keepNumbers {
		values.Set("mix", "0")
	}
	if s.isOwn() {
		values.Del("n")
		maps.Copy(values, s.own.link())
	}
	return values
}

func (s state) parameters() url.Values {
	values := url.Values{}
	for _, p := range [][2]string{
		{"view", s.view}, {"n", strconv.Itoa(s.n)}, {"level", levels[s.level]}, {"seed", strconv.FormatInt(s.seed, 10)},
		{"inc", s.numbers.text(s.numbers.inc)}, {"pupil", digit(s.pupil)},
		{"entries", s.entries.String()}, {"sums", digit(!s.hideSums)}, {"answer", digit(s.showAnswer)},
		{"title", s.title}, {"per", strconv.Itoa(s.perSheet)}, {"sheets", strconv.Itoa(s.sheets)}, {"key", digit(!s.noKey)},
		{"size", s.size.String()}, {"rule", s.rule.String()}, {"turns", strconv.Itoa(s.moves)}, {"mixed", digit(s.mixed)},
		{"date", s.date}, {"format", s.dateOrder}, {"repeats", digit(s.repeats)},
		{"mix", digit(s.mix)}, {"kind", kinds[s.kind]}, {"range", ranges[s.within]}, {"levels", s.spread},
		{"total", s.entries.total}, {"working", digit(s.working)},
	} {
		values.Set(p[0], p[1])
	}
	if s.numbers.bySum {
		values.Set("sum", s.numbers.text(s.numbers.sum))
	} else {
		values.Set("start", s.numbers.text(s.numbers.start))
	}
	return values
}

func digit(on bool) string {
	if on {
		return "1"
	}
	return "0"
}
