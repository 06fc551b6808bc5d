package prime

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestIsAgreesWithMathBig(t *testing.T) {
	// The first few are composites that pass for prime with the first 4, 5, 6, 8 and 11 witnesses.
	numbers := []int64{3215031751, 2152302898747, 3474749660383, 341550071728321, 3825123056546413051, math.MinInt64}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range int64(20_000) {
		numbers = append(numbers, i-100, math.MaxInt64-i, random.Int64()>>random.IntN(48))
	}
	for _, v := range numbers {
		if want := big.NewInt(v).ProbablyPrime(0); Is(v) != want {
			t.Errorf("Is(%d) is %v", v, !want)
		}
	}
}
