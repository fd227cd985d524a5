pub struct Checker(pub super::Rules);
