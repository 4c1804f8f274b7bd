//! The signs and codes of currencies.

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
    // Every word of every name comes here, so the lists are split only once.
    static EACH_SIGN: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
        SIGNS.iter().flat_map(|&(signs, codes)| signs.split('|').map(move |s| (s, codes))).collect()
    });
    static EACH_CODE: LazyLock<Vec<&str>> = LazyLock::new(|| CODES.split('|').collect());
    let sign = EACH_SIGN.iter().find(|sign| sign.0 == word).map(|sign| sign.1);
    sign.or_else(|| EACH_CODE.iter().copied().find(|code| code.eq_ignore_ascii_case(word)))
}
