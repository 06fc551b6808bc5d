package squares

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/loshu-lab/loshu/app/internal/form"
	"github.com/loshu-lab/loshu/app/internal/msg"
	"github.com/loshu-lab/loshu/app/internal/widget"
	"github.com/loshu-lab/loshu/engine/grid"
	"github.com/loshu-lab/loshu/engine/magic"
)

// A recipe is all that decides the numbers of a square. It travels to the worker.
type recipe struct {
	Order      int
	Method     magic.Method
	Numbers    magic.Progression
	Symmetry   magic.Symmetry
	Complement bool
	Seed       int64 // 0 unless the method is random
}

func (r recipe) build() (magic.Square, error) {
	square, err := r.construct()
	if err == nil {
		square, err = square.With(r.Numbers)
	}
	if r.Complement {
		square = square.Complement()
	}
	return square.Turned(r.Symmetry), err
}

// lastRandom saves searching again at each step and render. It is the one kind of square that takes time to build.
var lastRandom struct {
	square magic.Square
	seed   int64
}

func (r recipe) construct() (magic.Square, error) {
	if r.Method != magic.Random {
		return magic.New(r.Order, r.Method)
	}
	if lastRandom.square.Order() == r.Order && lastRandom.seed == r.Seed {
		return lastRandom.square, nil
	}
	square, err := magic.NewRandom(r.Order, uint64(r.Seed))
	lastRandom.square, lastRandom.seed = square, r.Seed
	return square, err
}

// problem words why r makes no square, or is empty if it makes one.
func (r recipe) problem() msg.Text {
	switch _, err := r.build(); {
	case errors.Is(err, magic.ErrOrderTwo):
		return msg.New("squares.order-two")
	case errors.Is(err, magic.ErrUnknownMethod):
		return msg.New("squares.unknown-method", msg.Clip(string(r.Method)), r.Order, methodList(r.Order))
	case errors.Is(err, magic.ErrMethodUnfit) && r.Method == magic.Random:
		return msg.New("squares.large-for-random", r.Order, magic.MaxRandomOrder, methodList(r.Order))
	case errors.Is(err, magic.ErrMethodUnfit) && r.Method == magic.Composite:
		return msg.New("squares.no-product", r.Order, methodList(r.Order))
	case errors.Is(err, magic.ErrMethodUnfit) && slices.Contains(magic.Methods(r.Order+4), r.Method):
		return msg.New("squares.small-for-method", string(r.Method), r.Order, methodList(r.Order))
	case errors.Is(err, magic.ErrMethodUnfit):
		return msg.New("squares.unfit-method", string(r.Method), r.Order, msg.New("class."+string(magic.ClassOf(r.Order))), methodList(r.Order))
	default:
		return widget.NumbersProblem(err, r.Order, grid.Number{})
	}
}

func methodList(order int) string {
	var names []string
	for _, method := range magic.Methods(order) {
		names = append(names, string(method))
	}
	return strings.Join(names, ", ")
}

func readOrder(label msg.Text, text string) (int, msg.Text) {
	n, problem := form.Whole(label, text, 1, magic.MaxOrder)
	if n == 2 {
		problem = recipe{Order: 2}.problem()
	}
	return int(n), problem
}

// withOrder takes the latest of the chosen methods that serves the new order, or else the usual one.
func (r recipe) withOrder(n int, chosen ...magic.Method) recipe {
	fitting := magic.Methods(n)
	best := fitting[0]
	for _, method := range chosen {
		if slices.Contains(fitting, method) {
			best = method
		}
	}
	r.Order = n
	return r.withMethod(best)
}

func (r recipe) withMethod(method magic.Method) recipe {
	r.Method = method
	if method != magic.Random {
		r.Seed = 0
	}
	return r
}

func (r recipe) fileName() string {
	name := "magic-square-" + strconv.Itoa(r.Order) + "-" + string(r.Method)
	if r.Method == magic.Random {
		name += "-" + strconv.FormatInt(r.Seed, 10)
	}
	return name
}

// total writes the sum of all cells, which can pass 64 bits.
func total(square magic.Square, notation form.Notation) string {
	num, den := square.Total()
	whole, rest := new(big.Int).QuoRem(new(big.Int).Abs(num), big.NewInt(den), new(big.Int))
	decimals, isDecimal := strings.CutPrefix(notation.Write(grid.Fraction(rest.Int64(), den)).String(), "0")
	switch {
	case !isDecimal:
		return num.String() + "/" + strconv.FormatInt(den, 10)
	case num.Sign() < 0:
		return "-" + whole.String() + decimals
	}
	return whole.String() + decimals
}
