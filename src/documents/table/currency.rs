//! The signs and codes of currencies.

use std::collections::BTreeMap;
use std::sync::LazyLock;

const CODES: &str = "USD|EUR|GBP|CNY|JPY|CHF|CAD|AUD|NZD|HKD|SGD|TWD|INR|KRW|SEK|NOK|DKK|PLN|CZK|HUF|RON|RUB|UAH|TRY|BRL|MXN|ARS|CLP|COP|ZAR|NGN|KES|EGP|AED|SAR|ILS|THB|MYR|IDR|PHP|VND|PKR|BGN|ISK|RSD|BDT|LKR|QAR|KWD|KZT";

/// Signs, each with the codes that it may stand for.
const SIGNS: &[(&str, &str)] = &[
    ("$", "USD CAD AUD NZD HKD SGD TWD MXN ARS CLP COP"),
    ("US$|美元", "USD"),
    ("C$|CA$", "CAD"),
    ("A$|AU$", "AUD"),
    ("HK$|港币|港元", "HKD"),
    ("R$", "BRL"),
    ("€|欧元", "EUR"),
    ("£|￡", "GBP"),
    ("¥|￥", "CNY JPY"),
    ("元|RMB|CN¥|人民币", "CNY"),
    ("円|JP¥|日元", "JPY"),
    ("₹|Rs|Rs.", "INR"),
    ("₩|￦|원", "KRW"),
    ("₽|руб|руб.|р.", "RUB"),
    ("₺|TL", "TRY"),
    ("Fr.|SFr.|SFr", "CHF"),
    ("kr|kr.", "SEK NOK DKK"),
    ("zł", "PLN"),
    ("Kč", "CZK"),
    ("NZ$", "NZD"),
    ("S$", "SGD"),
    ("NT$", "TWD"),
    ("MX$", "MXN"),
    ("₪", "ILS"),
    ("₫", "VND"),
    ("฿", "THB"),
    ("₴|грн|грн.", "UAH"),
    ("₦", "NGN"),
    ("₱", "PHP"),
    ("₸", "KZT"),
    ("৳", "BDT"),
    ("лв|лв.", "BGN"),
    ("Ft", "HUF"),
    ("lei", "RON"),
    ("RM", "MYR"),
    ("Rp|Rp.", "IDR"),
];

/// The codes that a currency sign or code may stand for, with spaces between.
pub(super) fn currency(word: &str) -> Option<&'static str> {
    // Every word of every name comes here, so the lists are indexed once.
    static INDEX: LazyLock<BTreeMap<&[u8], &str>> = LazyLock::new(|| {
        let signs = SIGNS
            .iter()
            .flat_map(|&(signs, codes)| signs.split('|').map(move |sign| (sign, codes)));
        let codes = CODES.split('|').map(|code| (code, code));
        codes.chain(signs).map(|(word, codes)| (word.as_bytes(), codes)).collect()
    });
    // A code may be in any letter case, and a sign may not.
    let as_code = || {
        let code = <[u8; 3]>::try_from(word.as_bytes()).ok()?.map(|byte| byte.to_ascii_uppercase());
        INDEX.get(&code[..]).filter(|codes| codes.as_bytes() == code)
    };
    INDEX.get(word.as_bytes()).or_else(as_code).copied()
}

/// The currency that a header names, as in `Amount (€)` or `EUR Amount`.
pub(super) fn currency_in(header: &str) -> Option<&'static str> {
    let named = |word: &str| match word.to_lowercase().trim_end_matches('s') {
        "euro" => currency("EUR"),
        "dollar" => currency("$"),
        "sterling" | "pound" => currency("GBP"),
        _ => currency(word),
    };
    header.split(|c: char| c.is_whitespace() || "()[]（）,/_-".contains(c)).find_map(named)
}
