//! Each message in English and in Korean, side by side.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub english: String,
    pub korean: String,
}

/// Two format strings. What they name in braces is taken from the scope.
macro_rules! say {
    ($english:literal, $korean:literal $(,)?) => {
        $crate::message::Message {
            english: format!($english),
            korean: format!($korean),
        }
    };
}
pub(crate) use say;

#[derive(Clone, Copy, PartialEq)]
pub enum Tongue {
    English,
    Korean,
}

impl Message {
    pub fn say(&self, tongue: Tongue) -> &str {
        match tongue {
            Tongue::English => &self.english,
            Tongue::Korean => &self.korean,
        }
    }

    /// These words, then `gap`, then `more`.
    pub fn and(mut self, gap: &str, more: &Self) -> Self {
        self.english.extend([gap, &more.english]);
        self.korean.extend([gap, &more.korean]);
        self
    }
}

impl Tongue {
    /// That of the locale.
    pub fn here() -> Self {
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        let set = variables
            .flat_map(std::env::var)
            .find(|name| !name.is_empty());
        // Only on Windows: on macOS the crate links a framework, which slows every start.
        #[cfg(windows)]
        let set = set.or_else(sys_locale::get_locale);
        match set.unwrap_or_default().split(['_', '-', '.', '@']).next() {
            Some("ko") => Self::Korean,
            _ => Self::English,
        }
    }
}
