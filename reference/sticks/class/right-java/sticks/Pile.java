// Authors: Sample Student I and Sample Student J
package sticks;

/** The sticks on the table. */
public class Pile {
    private int count;

    public Pile(int count) {
        this.count = count;
    }

    public static boolean isValidSize(int size) {
        return size >= 10 && size <= 100;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public int maxTake() {
        return Math.min(3, count);
    }

    /** Removes the sticks and returns true if the move is allowed. */
    public boolean remove(int amount) {
        if (amount < 1 || amount > maxTake()) {
            return false;
        }
        count -= amount;
        return true;
    }

    @Override
    public String toString() {
        if (count == 1) {
            return "There is 1 stick on the table.";
        }
        return "There are " + count + " sticks on the table.";
    }
}
