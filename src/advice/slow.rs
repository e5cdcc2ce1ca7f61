//! How far a right program is from the time limit, and what to try next.

use super::seen::Seen;
use crate::judge::outcome::Outcome;
use crate::message::{say, Message};
use crate::problem::verdict::Verdict;
use crate::program::language::Language;
use crate::run::limits::Limits;
use crate::size::JUDGED_MAX;

/// With fewer seconds than this beyond the program's start, a time is mostly noise.
const AUDIBLE: f64 = 0.01;
/// A time that grew less than this from the N before is still mostly a compiler warming up.
const LEAST_GROWTH: f64 = 2.5;
/// No search takes long up to this N.
const TINY: usize = 5;

fn is_close(case: &Outcome, limits: Limits) -> bool {
    case.usage.time() > limits.cpu / 2
}

/// Every case passed, or ran out of time.
pub fn advise(seen: &[Seen], limits: Limits, language: Option<&Language>) -> Option<Message> {
    let limit = limits.cpu.as_secs_f64();
    let passed = seen.iter().take_while(|case| case.outcome.passed());
    let times =
        Vec::from_iter(passed.map(|case| (case.n, case.outcome.usage.time().as_secs_f64())));
    let late = seen.iter().find(|case| case.is(Verdict::TimeLimit));
    let close = seen.iter().rfind(|case| is_close(case.outcome, limits));

    let finding = match (
        estimate(&times).filter(|&seconds| seconds > limit),
        late,
        close,
    ) {
        (_, Some(Seen { n: n @ ..=TINY, .. }), _) if limit >= 0.5 => {
            return Some(say!(
                "It runs out of time even at N={n}, which no search should. \
                 Look for a loop that never ends, or a wait.",
                "N={n}에서도 시간이 초과됩니다. 탐색이 느려서가 아니니, \
                 끝나지 않는 반복문이나 대기가 있는지 찾아보세요.",
            ));
        }
        (Some(seconds), _, _) => {
            let (seconds, times) = (round(seconds), round(seconds / limit));
            say!(
                "N={JUDGED_MAX} would take about {seconds} s, {times} times the limit of {limit} s. \
                 That is an estimate on this machine, from the smaller N.",
                "N={JUDGED_MAX}에는 약 {seconds}초, 제한 {limit}초의 {times}배가 걸릴 것 같습니다. \
                 더 작은 N의 시간을 보고 이 컴퓨터 기준으로 추정한 값입니다.",
            )
        }
        (None, Some(Seen { n, .. }), _) => say!(
            "From N={n} on it takes over the limit of {limit} s on this machine, \
             and each further N takes about six times as long.",
            "이 컴퓨터에서 N={n}부터 제한 {limit}초를 넘습니다. \
             N이 1 커질 때마다 시간은 약 6배가 됩니다.",
        ),
        (None, None, Some(Seen { n, outcome, .. })) => {
            let percent = (100.0 * outcome.usage.time().as_secs_f64() / limit).round();
            say!(
                "N={n} used {percent}% of the time limit on this machine. \
                 The judge's processor is older, so it may not pass there.",
                "이 컴퓨터에서 N={n}에 제한 시간의 {percent}%를 썼습니다. \
                 채점기의 CPU는 더 오래된 것이라 통과하지 못할 수도 있습니다.",
            )
        }
        (None, None, None) => return None,
    };
    Some(
        next_steps(language)
            .iter()
            .fold(finding, |all, step| all.and("\n  - ", step)),
    )
}

/// The seconds at the largest N of 9663, from those at smaller N. `None` if they show no growth.
fn estimate(times: &[(usize, f64)]) -> Option<f64> {
    let start = times.iter().map(|&(_, seconds)| seconds).reduce(f64::min)?;
    let &[.., (before, earlier), (n @ ..JUDGED_MAX, seconds)] = times else {
        return None;
    };
    let (earlier, search) = (earlier - start, seconds - start);
    // What a backtracking search is multiplied by at each N, fitted to `nqueen stats`.
    let usual = |from: usize, to: usize| {
        (from + 1..=to)
            .map(|n| 1.8 + 0.3 * n as f64)
            .product::<f64>()
    };
    if search < AUDIBLE.max(start) || search < LEAST_GROWTH * earlier {
        return None;
    }
    // A search that prunes less grows faster. Only a clear excess is believed.
    let excess = search / earlier / usual(before, n);
    let excess = if before + 1 == n && earlier > AUDIBLE.max(start) && excess > 1.7 {
        excess
    } else {
        1.0
    };
    Some(start + (n..JUDGED_MAX).fold(search, |seconds, n| seconds * usual(n, n + 1) * excess))
}

/// To two figures, which is all that an estimate has.
fn round(number: f64) -> f64 {
    format!("{number:.1e}").parse().unwrap_or(number)
}

fn next_steps(language: Option<&Language>) -> Vec<Message> {
    let pypy = language.filter(|language| language.name == "python").map(|_| {
        say!(
            "Python 3 seldom passes this problem. Try `--lang pypy`, and submit as PyPy3.",
            "Python 3로는 이 문제를 통과하기 어렵습니다. `--lang pypy`로 채점해 보고 PyPy3로 제출하세요.",
        )
    });
    let flags = say!(
        "If a loop tests each earlier row, use three arrays of flags instead. In this kit that is \
         about 2.5 times as fast: see `nqueen bundle --solver flags`.",
        "윗줄을 반복문으로 하나씩 검사한다면, 열과 두 대각선의 bool 배열 세 개로 바꾸세요. \
         이 도구의 풀이에서는 약 2.5배 빨라집니다: `nqueen bundle --solver flags`",
    );
    let bitmask = say!(
        "Bit masks and the mirror trick are about 12 times as fast again: \
         see `nqueen bundle --solver bitmask`.",
        "비트마스크와 좌우 대칭을 쓰면 거기서 다시 약 12배 빨라집니다: `nqueen bundle --solver bitmask`",
    );
    pypy.into_iter().chain([flags, bitmask]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from(first: usize, seconds: &[f64]) -> Option<f64> {
        let start = (1, seconds[0]);
        estimate(&Vec::from_iter(
            [start]
                .into_iter()
                .chain((first..).zip(seconds[1..].iter().copied())),
        ))
    }

    #[test]
    fn the_start_of_a_program_is_not_multiplied() {
        assert_eq!(from(11, &[0.2, 0.4, 1.2]).map(round), Some(34.0));
    }

    #[test]
    fn trying_every_order_grows_faster_than_backtracking() {
        let factorial = from(10, &[0.0, 0.36, 4.0]).unwrap();
        assert!(
            (0.5..2.0).contains(&(factorial / (4.0 * 12.0 * 13.0 * 14.0))),
            "{factorial}"
        );
    }

    #[test]
    fn noise_and_warming_up_give_no_estimate() {
        assert_eq!(from(5, &[0.020, 0.020, 0.024]), None);
        assert_eq!(from(9, &[0.05, 0.15, 0.2]), None);
        assert_eq!(from(13, &[0.0, 1.0, 6.0]), None);
    }
}
