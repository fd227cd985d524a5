//! Shortens a failing session.

/// Takes out ever smaller runs of steps, and then pairs, for as long as `still_fails`.
pub fn shrink<T: Clone>(mut steps: Vec<T>, mut still_fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    loop {
        let before = steps.len();
        let mut size = (before / 2).max(1);
        while size > 0 {
            // From the end, since all that follows a fault can go.
            let mut end = steps.len();
            while end >= size {
                let shorter = [&steps[..end - size], &steps[end..]].concat();
                if still_fails(&shorter) {
                    steps = shorter;
                    end -= size;
                } else {
                    end -= if size == 2 { 1 } else { size };
                }
            }
            size = if size == 3 { 2 } else { size / 2 };
        }
        if steps.len() == before {
            return steps;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_steps_that_matter_are_left() {
        let fails = |steps: &[u32]| [7, 8, 41].iter().all(|step| steps.contains(step));
        assert_eq!(super::shrink((0..100).collect(), fails), [7, 8, 41]);
    }
}
