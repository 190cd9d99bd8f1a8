use super::NumberError::*;
use super::*;
use crate::text::Language;

const MILLION_DIGITS: Limit = Limit::Digits(1_000_000);

fn read(text: &str) -> Result<String, NumberError> {
    Ok(ParsedNumber::of(text, MILLION_DIGITS)?.value()?.to_string())
}

#[test]
fn reads_numbers_as_people_type_them() {
    let cases: [(&str, &[&str]); 12] = [
        (
            "27",
            &[
                "0x1B",
                "0X1b",
                "0b11011",
                "0b1_1011",
                "81/3",
                "54 ÷ 2",
                "4!+3",
                "0x10+0b1011",
                "3*18/2",
                "10^200/(10^199)+17",
            ],
        ),
        ("349525", &["(4^10-1)/3"]),
        (
            "720",
            &[
                "6!",
                "(3!)!",
                "10!/7!",
                "3!^2*20",
                "2^3!*45/4",
                "0!*720",
                "1000!/999!-280",
            ],
        ),
        (
            "1500000",
            &["1500k", "1,500 K", "1.5M", "1.5 million", "0.0015 billion"],
        ),
        (
            "27",
            &[
                "27",
                " `27` ",
                "+27",
                "027",
                "27.0",
                "27.00",
                "２７",
                "\u{200e}27",
                "2.7e1",
                "2700e-2",
                "3^3",
            ],
        ),
        (
            "1000",
            &[
                "1,000",
                "1_000",
                "1'000",
                "1’000",
                "1\u{a0}000",
                "1,000.00",
                "1.000,0",
                "1.000e3",
                "1E+3",
            ],
        ),
        (
            "1000000",
            &[
                "1,000,000",
                "1 000 000",
                "1.000.000",
                "1\u{202f}000\u{202f}000",
                "１，０００，０００",
            ],
        ),
        (
            "2500",
            &[
                "2.5e3",
                ".25e4",
                "50*50",
                "50 × 50",
                "50x50",
                "(7 − 2)^2 * [99+1]",
            ],
        ),
        (
            "1024",
            &[
                "2¹⁰",
                "2**10",
                "2 ^ 10",
                "(-2)^10",
                "2^2^3*4",
                "-2^2+1028",
                "(1+1)¹⁰",
                "1000--24",
            ],
        ),
        (
            "9007199254740993",
            &["9007199254740993", "2^53+1", "9.007199254740993e15"],
        ),
        (
            "1",
            &[
                "1",
                "5^0",
                "1^4000000000",
                "10^500-10^500+1",
                "0e999999999+1",
            ],
        ),
        ("1234", &["1234.000"]),
    ];
    for (value, spellings) in cases {
        for text in spellings {
            assert_eq!(read(text).as_deref(), Ok(value), "{text}");
        }
    }
}

#[test]
fn names_the_cause_of_each_refusal() {
    let cases: [(NumberError, &[&str]); 17] = [
        (Remainder, &["1/2", "6/4*2", "(10^500+1)/3", "3/10^500"]),
        (DivisionByZero, &["1/0", "10^500/(10^500-10^500)"]),
        (NegativeFactorial, &["(-3)!"]),
        (AmbiguousPoint, &["1.000", "1.500k", "27.000", "1,000.000"]),
        (
            AmbiguousComma,
            &["1,5", "27,0", "1,0000", "0,500", "1 000,000", "1,500e3"],
        ),
        (
            SeveralNumbers,
            &[
                "2 7",
                "2  700",
                "12 34 567",
                "2, 7",
                "2;7",
                "2\n700",
                "2²3",
                "1 000,000,000",
            ],
        ),
        (
            Grouping,
            &["1,00,000", "1_0", "1.2.3", "2,3,6", "1_000'000"],
        ),
        (Zero, &["0", "000", "5-5", "0.0", "-0"]),
        (Negative, &["-5", "−5", "3-10", "-2^2"]),
        (
            Fraction,
            &[
                "2.5",
                "1.2345k",
                ".5",
                "0.125",
                "1e-3",
                "2^-1",
                "2⁻¹",
                "2.55e1",
                "1e-99999999999999999999",
            ],
        ),
        (
            Letters,
            &[
                "ten", "27a", "0x1G", "0x", "0b12", "1e", "NaN", "2k+1", "1+2k", "k",
            ],
        ),
        (Symbol('%'), &["1%2"]),
        (Symbol('.'), &[".", "1..2"]),
        (
            Incomplete,
            &["2^", "5!!", "!5", "/2", "*2", "2(3)", "()", "2²^2", "²"],
        ),
        (Unbalanced, &["(2", "2)"]),
        (ZeroToTheZero, &["0^0"]),
        (Empty, &["", " `` "]),
    ];
    for (error, spellings) in cases {
        for text in spellings {
            assert_eq!(read(text).as_ref(), Err(&error), "{text}");
        }
    }
}

#[test]
fn refuses_the_enormous_before_computing_anything() {
    let sized = |text: &str| ParsedNumber::of(text, MILLION_DIGITS).err();
    for text in [
        "9^9^9",
        "210000!",
        "(99!)!",
        "10^1000009/10",
        "1e999999999",
        "1e99999999999999999999",
        "2^(10^500)",
        "10^999999*10^999999",
    ] {
        assert_eq!(sized(text), Some(TooLarge(MILLION_DIGITS)), "{text}");
    }
    assert_eq!(
        sized(&format!("{}1{}", "(".repeat(2999), ")".repeat(2999))),
        Some(TooDeep)
    );
    assert_eq!(sized(&["1"; 2000].join("^")), Some(TooDeep));
    assert_eq!(sized(&["9^999999"; 600].join("-")), Some(TooMuchWork));
    assert_eq!(
        sized(&format!("9^999999{}", "*1".repeat(2000))),
        Some(TooMuchWork)
    );
    assert_eq!(sized(&"1".repeat(6001)), Some(TooLong));
    assert_eq!(read(&["1"; 3000].join("+")).as_deref(), Ok("3000"));
}

#[test]
fn limits_are_exact() {
    let fits = |text, limit| {
        ParsedNumber::of(text, limit)
            .and_then(|parsed| parsed.value())
            .is_ok()
    };
    assert!(fits("10^1000000-1", MILLION_DIGITS) && !fits("10^1000000", MILLION_DIGITS));
    assert!(
        fits("20!", Limit::U64)
            && !fits("21!", Limit::U64)
            && fits("449!", Limit::Digits(1000))
            && !fits("450!", Limit::Digits(1000))
    );
    assert!(fits("2^64-1", Limit::U64) && !fits("2^64", Limit::U64));
    assert!(fits("999", Limit::Digits(3)) && !fits("1000", Limit::Digits(3)));
}

#[test]
fn shows_how_an_expression_was_read() {
    let shown = |text| {
        ParsedNumber::of(text, MILLION_DIGITS)
            .unwrap()
            .read_as(Language::ENGLISH)
    };
    assert_eq!(shown("1,000"), None);
    assert_eq!(
        ["2k", "0x1B", "(4^10+2)/3!"].map(|text| shown(text).unwrap()),
        ["2,000", "27", "(4^10 + 2) / 3!"]
    );
    assert_eq!(shown("2**100000-1").unwrap(), "2^100,000 − 1");
    assert_eq!(shown("2^3^2x(4-(1+2))").unwrap(), "2^(3^2) × (4 − (1 + 2))");
    assert_eq!(shown("2.5e3+1e99").unwrap(), "2,500 + 1e99");
}
