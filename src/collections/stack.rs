//! What it is to be a stack.

/// Last in, first out. The costs given are those of [`ArrayStack`](super::ArrayStack).
///
/// ```
/// use sim::collections::{ArrayStack, Stack};
///
/// fn balanced(text: &str, mut open: impl Stack<char>) -> bool {
///     for c in text.chars() {
///         match c {
///             '(' => open.push(')'),
///             '[' => open.push(']'),
///             ')' | ']' if open.pop() != Some(c) => return false,
///             _ => {}
///         }
///     }
///     open.is_empty()
/// }
///
/// assert!(balanced("f(a[0])", ArrayStack::new()));
/// assert!(!balanced("f(a[0)]", ArrayStack::new()));
/// ```
pub trait Stack<T> {
    /// Puts an element on top. Amortised O(1).
    fn push(&mut self, element: T);

    /// Takes the top element off. Amortised O(1).
    fn pop(&mut self) -> Option<T>;

    /// The top element. O(1).
    fn peek(&self) -> Option<&T>;

    /// The number of elements. O(1).
    fn len(&self) -> usize;

    /// Whether there are no elements. O(1).
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Removes every element. O(n).
    fn clear(&mut self) {
        while self.pop().is_some() {}
    }
}
