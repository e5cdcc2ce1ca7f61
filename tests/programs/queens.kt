fun fill(free: Int, left: Int, right: Int): Long {
    var count = if (free == 0) 1L else 0L
    var open = free and (left or right).inv()
    while (open != 0) {
        val queen = open and -open
        open = open xor queen
        count += fill(free xor queen, (left or queen) shr 1, (right or queen) shl 1)
    }
    return count
}

fun main() {
    val n = readLine()!!.trim().toInt()
    println(fill((1 shl n) - 1, 0, 0))
}
