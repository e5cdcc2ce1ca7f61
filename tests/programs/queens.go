package main

import "fmt"

func fill(free, left, right int) int {
	if free == 0 {
		return 1
	}
	count := 0
	for open := free &^ (left | right); open != 0; open &= open - 1 {
		queen := open & -open
		count += fill(free^queen, (left|queen)>>1, (right|queen) << 1)
	}
	return count
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(fill(1<<n-1, 0, 0))
}
