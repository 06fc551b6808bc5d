// Package prime tells primes from other numbers. The test in math/big would
// bring its powers and math/rand into the wasm.
package prime

import "math/bits"

// witnesses make the Miller–Rabin test sure for every number below 2⁶⁴.
var witnesses = [...]uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}

// Is reports whether v is prime.
func Is(v int64) bool {
	if v < 2 {
		return false
	}
	n := uint64(v)
	for _, witness := range witnesses {
		if n%witness == 0 {
			return n == witness
		}
		if provesComposite(witness, n) {
			return false
		}
	}
	return true
}

// provesComposite squares its way to witness^(n−1). Modulo a prime that
// ends at 1, and gets there only from 1 or −1.
func provesComposite(witness, n uint64) bool {
	twos := bits.TrailingZeros64(n - 1)
	x := power(witness, (n-1)>>twos, n)
	if x == 1 {
		return false
	}
	for range twos {
		if x == n-1 {
			return false
		}
		x = multiply(x, x, n)
	}
	return true
}

func power(base, exponent, modulus uint64) uint64 {
	result := uint64(1)
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = multiply(result, base, modulus)
		}
		base = multiply(base, base, modulus)
	}
	return result
}

func multiply(a, b, modulus uint64) uint64 {
	high, low := bits.Mul64(a, b)
	if high == 0 {
		return low % modulus // wasm has no instruction for the wider division
	}
	return bits.Rem64(high, low, modulus)
}
