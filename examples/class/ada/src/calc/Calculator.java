// Model-written. Unfinished, with a typing error.
package calc;

public class Calculator {
    public static void main(String[] args) {
        System.out.println("Simple calculator: type z to undo, y to redo, q to quit")
    }
}
