//! Decides which files make a case. Two do if their paths are the same without their role words.
//!
//! The words that only one of the two has give the roles, so `all_in.in` goes with `all_in.out`.
//! Where a file could go with several, the closest match wins. Polygon's `X` and `X.a` is the one
//! exception.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::name::{folded, is_usual, role_of, Name, Place, Role, Word};
use super::Flaw;

/// A case. The files are given by their places in the list of paths.
pub struct Pair {
    pub input: usize,
    pub answer: Option<usize>,
    pub name: String,
    pub distance: Distance,
}

/// How far two paths are from a plain match. The first field counts most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    is_polygons: bool,
    /// Whether the two paths differ outside their role words: first in more than letter case, and
    /// then at all.
    rest_differs: [bool; 2],
    /// Whether a long word meets a short one, as in `input1` and `out1`. `answer` goes with any.
    styles_differ: bool,
    place: Option<Place>,
    words: usize,
    /// How many letters the role words have. More are a surer sign, as `input` is beside `in`.
    letters: Reverse<usize>,
    is_output: bool,
}

/// Returns the cases among `paths`, and the flaw of each other file that may be meant for one.
pub fn pair_up(paths: &[String]) -> (Vec<Pair>, Vec<(usize, Flaw)>) {
    let mut candidates = polygons(paths);
    let mut keyed = Vec::from_iter(paths.iter().map(|path| Name::of(path).key).zip(0..));
    keyed.sort();
    for family in keyed.chunk_by(|a, b| a.0 == b.0) {
        let names = Vec::from_iter(
            family
                .iter()
                .map(|&(_, file)| (file, Name::of(&paths[file]))),
        );
        let names = Vec::from_iter(names.iter().filter(|(file, _)| !is_a_work(&paths[*file])));
        for input in &names {
            candidates.extend(names.iter().filter_map(|answer| pair(input, answer)));
        }
    }
    candidates.sort_by_key(|pair| pair.distance);

    let mut flaws = Vec::from_iter(paths.iter().map(|path| flaw_if_alone(path)));
    let (mut taken, mut pairs) = (vec![None::<Distance>; paths.len()], Vec::new());
    for pair in candidates {
        let (distance, Some(answer)) = (pair.distance, pair.answer) else {
            continue;
        };
        match (taken[pair.input], taken[answer]) {
            (None, None) => {
                for file in [pair.input, answer] {
                    (taken[file], flaws[file]) = (Some(distance), None);
                }
                pairs.push(pair);
            }
            (Some(chosen), None) if chosen.rest_differs == distance.rest_differs => {
                // If a case has an answer file too, its output file is taken for something that a
                // program wrote.
                let was_written = distance.is_output
                    && !chosen.is_output
                    && distance.styles_differ <= chosen.styles_differ;
                flaws[answer] = (!was_written).then_some(Flaw::Rival);
            }
            (None, Some(chosen)) if chosen.rest_differs == distance.rest_differs => {
                flaws[pair.input] = Some(Flaw::Rival);
            }
            _ => {}
        }
    }
    let flaws = (0..)
        .zip(flaws)
        .filter_map(|(file, flaw)| Some((file, flaw?)));
    (pairs, flaws.collect())
}

/// Takes each input that lacks only an answer out of `flaws`, and makes a case of it if it is
/// plainly an input.
pub fn take_lone_inputs(paths: &[String], flaws: &mut Vec<(usize, Flaw)>) -> Vec<Pair> {
    let lone = flaws
        .extract_if(.., |(_, flaw)| *flaw == Flaw::NoAnswer)
        .filter(|(file, _)| is_plainly_an_input(&paths[*file]));
    let case = |(input, _): (usize, Flaw)| {
        let name = Name::of(&paths[input]);
        let roles = name.words.iter().min_by_key(|word| word.place);
        Pair {
            input,
            answer: None,
            name: title(&name.without(roles.as_slice())),
            distance: Distance::default(),
        }
    };
    lone.map(case).collect()
}

/// Returns whether a file with no answer is surely an input. Its name must end in a role word or a
/// number, or it must be a plain text in a folder of inputs. So `input_format.txt` is not.
pub fn is_plainly_an_input(path: &str) -> bool {
    let name = Name::of(path);
    let (folders, file) = name.text.rsplit_once('/').unwrap_or(("", name.text));
    let ends_in_a_role = name
        .words
        .iter()
        .any(|word| role_of(&name.text[word.span.start..]).is_some());
    let is_among_inputs = folders
        .split('/')
        .any(|folder| role_of(folder) == Some(Role::Input));
    ends_in_a_role
        || file.ends_with(|c: char| c.is_ascii_digit())
        || (is_among_inputs && !file.contains('.'))
}

/// Pairs an input with an answer. Returns `None` if the words that tell the two apart do not give
/// them these roles.
fn pair((input, of_input): &(usize, Name), (answer, of_answer): &(usize, Name)) -> Option<Pair> {
    let (asking, answering) = (
        own_words(of_input, of_answer),
        own_words(of_answer, of_input),
    );
    let is_input = |word: &&Word| word.role == Role::Input;
    let (first, second) = (asking.first()?, answering.first()?);
    if !asking.iter().all(is_input) || answering.iter().any(is_input) {
        return None;
    }
    let (rest, other) = (of_input.without(&asking), of_answer.without(&answering));
    let is_long = |word: &Word| word.span.len() > 3;
    let distance = Distance {
        is_polygons: false,
        rest_differs: [folded(&rest) != folded(&other), rest != other],
        styles_differ: is_long(first) != is_long(second)
            && !(is_long(second) && second.role == Role::Answer),
        place: asking.iter().map(|word| word.place).min(),
        words: asking.len() + answering.len(),
        letters: Reverse(of_input.text.len() - rest.len()),
        is_output: answering.iter().all(|word| word.role == Role::Output),
    };
    // Where the folder gives the role, an extension is no part of the name, as in `out/1.in`.
    let stem = rest.rsplit_once('.').filter(|(_, end)| {
        is_usual(end) && distance.place == Some(Place::Folder) && asking.len() == 1
    });
    let (input, answer, name) = (
        *input,
        Some(*answer),
        title(stem.map_or(&rest, |(stem, _)| stem)),
    );
    Some(Pair {
        input,
        answer,
        name,
        distance,
    })
}

/// Returns the role words of `name` that `other` does not have at the same point.
fn own_words<'a>(name: &'a Name, other: &Name) -> Vec<&'a Word> {
    let point = |word: &Word| (word.role, word.place, word.offset);
    let (mut own, mut shared) = (Vec::new(), Vec::from_iter(other.words.iter().map(point)));
    for word in name.words.iter().rev() {
        match shared.iter().position(|&its| its == point(word)) {
            Some(index) => _ = shared.remove(index),
            None => own.insert(0, word),
        }
    }
    own
}

fn polygons(paths: &[String]) -> Vec<Pair> {
    let answers = paths.iter().zip(0..);
    let answers = answers.filter_map(|(path, file)| Some((folded(path.strip_suffix(".a")?), file)));
    let answers = HashMap::<_, usize>::from_iter(answers);
    let distance = Distance {
        is_polygons: true,
        ..Distance::default()
    };
    let pair = |(path, input): (&String, usize)| {
        let (answer, name) = (Some(*answers.get(&folded(path))?), title(path));
        Some(Pair {
            input,
            answer,
            name,
            distance,
        })
    };
    paths.iter().zip(0..).filter_map(pair).collect()
}

/// Returns a case's name. A folder that only gives a role is no part of it, and a lone `input.txt`
/// is `input`.
fn title(rest: &str) -> String {
    let (folders, file) = rest.rsplit_once('/').unwrap_or(("", rest));
    let parts = folders
        .split('/')
        .filter(|folder| !is_usual(folder))
        .chain([file]);
    match Vec::from_iter(parts.filter(|part| !part.is_empty()))[..] {
        [] => "input".to_owned(),
        ref parts => parts.join("/"),
    }
}

/// Returns whether it is code or a document, as `input.py` is. Such files are never paired.
fn is_a_work(path: &str) -> bool {
    const KINDS: &str =
        "c cc cpp cxx h hpp py java class kt js go rs rb sh md tex html pdf png jpg";
    let mut endings = path.rsplit('.');
    let (last, before) = (endings.next().unwrap_or_default(), endings.next());
    let is_numbered = before.and_then(role_of).is_some() && endings.next().is_some(); // task.in.c
    KINDS.split(' ').any(|kind| kind.eq_ignore_ascii_case(last)) && !is_numbered
}

/// Returns whether a file that has no partner is harmless, as `config.h.in` and `input notes.txt`
/// are.
pub fn is_a_note_or_code(path: &str) -> bool {
    const NOTES: [&str; 6] = ["readme", "note", "notes", "memo", "메모", "설명"];
    let file = folded(path.rsplit('/').next().unwrap_or(path));
    let is_a_template = file
        .strip_suffix(".in")
        .is_some_and(|rest| rest.contains('.') && is_a_work(rest));
    is_a_work(path) && file.contains('.')
        || is_a_template
        || file
            .split(|c: char| !c.is_alphabetic())
            .any(|word| NOTES.contains(&word))
}

/// Returns what a file lacks if it has no partner. That is `None` for a file with no role word,
/// unless it is numbered as Polygon's are.
fn flaw_if_alone(path: &str) -> Option<Flaw> {
    let file = path.rsplit('/').next()?;
    let is_number = |text: &str| text.parse::<u64>().is_ok();
    match Name::of(path).words.iter().min_by_key(|word| word.place) {
        Some(word) if word.role == Role::Input => Some(Flaw::NoAnswer),
        Some(_) => Some(Flaw::NoInput),
        None if is_number(file) => Some(Flaw::NoAnswer),
        None => is_number(file.strip_suffix(".a")?).then_some(Flaw::NoInput),
    }
}
