import java.util.Scanner;

public class Main {
    static long fill(int free, int left, int right) {
        long count = free == 0 ? 1 : 0;
        for (int open = free & ~(left | right); open != 0; open &= open - 1) {
            int queen = Integer.lowestOneBit(open);
            count += fill(free ^ queen, (left | queen) >> 1, (right | queen) << 1);
        }
        return count;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println(fill((1 << n) - 1, 0, 0));
    }
}
