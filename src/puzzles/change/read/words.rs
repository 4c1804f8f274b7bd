//! The words that tables use for their columns, totals and currencies.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::text::to_ascii_forms;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Value,
    Stock,
    Name,
    /// Names the rows if no other column does.
    Reference,
    Currency,
}

const HEADERS: [(Role, &str); 5] = [
    (
        Role::Value,
        "amount|amt|value|score|point|price|cost|total|sum|denomination|debit|credit|net|gross|betrag|montant|importe|分数|分值|得分|积分|金额|金額|分數|数值|价格|单价|面值|面额|总额|合计|价税合计",
    ),
    (
        Role::Stock,
        "count|quantity|quantities|qty|stock|in stock|on hand|available|pieces|pcs|copies|units|how many|number of items|anzahl|menge|活动数目|活动数量|数目|数量|數量|數目|个数|次数|张数|件数|库存",
    ),
    (
        Role::Name,
        "name|invoice|invoice no|invoice number|invoice id|名称|名稱|名字|姓名|活动名称|发票|发票号|发票号码|发票编号",
    ),
    (
        Role::Reference,
        "id|ref|reference|item|label|description|activity|customer|vendor|supplier|payee|编号|单号|项目|活动|摘要",
    ),
    (Role::Currency, "currency|ccy|币种|货币"),
];

const TOTALS: &str = "total|subtotal|sub total|grand total|sum|sum total|total sum|total amount|total due|total score|total value|summe|gesamt|gesamtsumme|合计|总计|小计|共计|总和|总额|总分|总金额|合計|總計|小計";

const CODES: &str = "USD|EUR|GBP|CNY|JPY|CHF|CAD|AUD|NZD|HKD|SGD|TWD|INR|KRW|SEK|NOK|DKK|PLN|CZK|HUF|RON|RUB|UAH|TRY|BRL|MXN|ARS|CLP|COP|ZAR|NGN|KES|EGP|AED|SAR|ILS|THB|MYR|IDR|PHP|VND|PKR";

/// Signs, each with the codes that it may stand for.
const SIGNS: [(&str, &str); 19] = [
    ("$", "USD CAD AUD NZD HKD SGD TWD MXN ARS CLP COP"),
    ("US$", "USD"),
    ("C$|CA$", "CAD"),
    ("A$|AU$", "AUD"),
    ("HK$", "HKD"),
    ("R$", "BRL"),
    ("€", "EUR"),
    ("£|￡", "GBP"),
    ("¥|￥", "CNY JPY"),
    ("元|RMB", "CNY"),
    ("円", "JPY"),
    ("₹|Rs|Rs.", "INR"),
    ("₩|￦", "KRW"),
    ("₽", "RUB"),
    ("₺", "TRY"),
    ("Fr.", "CHF"),
    ("kr|kr.", "SEK NOK DKK"),
    ("zł", "PLN"),
    ("Kč", "CZK"),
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

/// Lower case, without punctuation, a currency, or a unit in brackets.
fn normalised(text: &str) -> String {
    const LONGEST: usize = 200;
    if text.len() > LONGEST {
        return String::new();
    }
    let text = to_ascii_forms(text).to_lowercase();
    let text = text.split(['(', '[', '【']).next().unwrap_or_default();
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty() && currency(word).is_none()).join(" ")
}

fn is_among(list: &str, word: &str) -> bool {
    let singular = word.strip_suffix('s').unwrap_or(word);
    list.contains(singular) && list.split('|').any(|entry| entry == word || entry == singular)
}

pub(super) fn role(header: &str) -> Option<Role> {
    let header = normalised(header);
    if let Some((role, _)) = HEADERS.iter().find(|(_, list)| is_among(list, &header)) {
        return Some(*role);
    }
    let has = |list| header.split(' ').any(|word| is_among(list, word));
    if has("amount|price") || header.ends_with("金额") {
        Some(Role::Value)
    } else if has("quantity|qty|count") || header.ends_with("数量") {
        Some(Role::Stock)
    } else {
        None
    }
}

/// Whether a cell is the header that an option names.
pub(super) fn is_named(header: &str, chosen: &str) -> bool {
    let fold = |text: &str| to_ascii_forms(text).trim().to_lowercase();
    fold(header) == fold(chosen)
}

/// Like [`is_named`], but `amount` also names `Amount (EUR)`.
pub(super) fn is_loosely_named(header: &str, chosen: &str) -> bool {
    is_named(header, chosen) || (!chosen.is_empty() && is_named(&normalised(header), chosen))
}

pub(super) fn is_total(label: &str) -> bool {
    let label = normalised(label);
    is_among(TOTALS, &label) || (!label.is_ascii() && is_among(TOTALS, &label.replace(' ', "")))
}

/// `Total March`, but also `Total Energies`.
pub(super) fn mentions_total(label: &str) -> bool {
    let label = normalised(label);
    label.split(' ').any(is_total) || label.contains("合计")
}
