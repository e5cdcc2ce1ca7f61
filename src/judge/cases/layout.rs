//! The ways in which people name the files of a test case.

pub const EXAMPLES: &str = "1.in and 1.out, input1.txt and output1.txt, in/1.txt and out/1.txt, \
                            or 1/input.txt and 1/output.txt";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Input,
    Answer,
}

/// What a file is, and to which case it belongs. `None` for an unrelated file.
pub fn recognise(subfolder: Option<&str>, file: &str) -> Option<(Role, String)> {
    let (stem, extension) = file.rsplit_once('.')?;
    let is_txt = extension.eq_ignore_ascii_case("txt");
    let (role, name) = match subfolder.map(|folder| (folder, role_of(folder))) {
        // X.in
        None if !is_txt => (role_of(extension)?, stem),
        // X.in.txt, as Notepad saves it, or inputX.txt
        None => by_extension(stem).or_else(|| by_prefix(stem))?,
        // in/X.in, in/X.txt or input/inputX.txt
        Some((_, Some(role))) if is_txt || role_of(extension).is_some() => {
            let prefixed = by_prefix(stem).filter(|found| found.0 == role);
            prefixed.unwrap_or((role, stem))
        }
        // X/input.txt
        Some((folder, None)) if is_txt => (role_of(stem)?, folder),
        Some(_) => return None,
    };
    // A lone input.txt has no X.
    Some((
        role,
        if name.is_empty() { "input" } else { name }.to_owned(),
    ))
}

fn role_of(word: &str) -> Option<Role> {
    match word.to_ascii_lowercase().as_str() {
        "in" | "input" => Some(Role::Input),
        "out" | "output" | "ans" => Some(Role::Answer),
        _ => None,
    }
}

fn by_extension(file: &str) -> Option<(Role, &str)> {
    let (name, extension) = file.rsplit_once('.')?;
    Some((role_of(extension)?, name))
}

fn by_prefix(stem: &str) -> Option<(Role, &str)> {
    [5, 6].into_iter().find_map(|len| {
        let (prefix, name) = stem.split_at_checked(len)?;
        Some((role_of(prefix)?, name.trim_start_matches(['_', '-', ' '])))
    })
}
