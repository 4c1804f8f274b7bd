//! What a header says of its column.

use super::words::{has_word, is_among, normalised, words_of};

/// A header may have several: `Total` is a `Value` and an `InvoiceTotal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Value,
    Stock,
    Name,
    /// Names the rows if no other column does.
    Reference,
    Currency,
    /// What is still owed of an invoice.
    OpenBalance,
    MoneyIn,
    MoneyOut,
    /// A quantity times a unit price.
    LineTotal,
    InvoiceTotal,
    UnitPrice,
    /// A value of one item, whatever stands beside it.
    Score,
    /// A part of the amount that another column holds.
    Surcharge,
    Tax,
    /// Before tax, or after some deduction.
    Net,
    /// The header says that tax is left out, or that it is included.
    Untaxed,
    Taxed,
    /// The part of an invoice that is paid.
    Paid,
    /// Either a running balance or an open one.
    Balance,
    /// Says which way the money goes.
    Direction,
    /// May say which way the money goes.
    Kind,
    Date,
    Customer,
    /// Of an invoice or a like document.
    Number,
    Description,
}

const HEADERS: &[(Role, &str)] = &[
    (
        Role::Value,
        "amount|amt|value|score|point|price|cost|total|sum|denomination|debit|credit|net|gross|betrag|montant|importe|分数|分值|得分|积分|金额|金額|分數|数值|价格|单价|面值|面额|总额|合计|价税合计|bedrag|umsatz|importo|valor|monto|kwota|belopp|beløb|beløp|částka|tutar|сумма|금액|发生额",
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
    (
        Role::Currency,
        "currency|ccy|币种|货币|currency code|billing currency|währung|waehrung|munt|devise|币别",
    ),
    (
        Role::OpenBalance,
        "open balance|open amount|amount open|amount due|amountdue|due amount|invoiceamountdue|balance due|outstanding|outstanding amount|amount outstanding|outstanding balance|pending amount|remaining amount|amount remaining|remaining balance|unpaid amount|total due|net due|net amount due|amount payable|net payable|net à payer|amount owed|invoice balance|open amt|balance owing|amt due|bal due|still due|unpaid|owing|owed|o s|left to pay|to pay|offen|restant dû|te betalen|pendiente|importe pendiente|residuo|欠款|offener betrag|restbetrag|openstaand|openstaand bedrag|reste à payer|未收金额|未付金额|未核销金额",
    ),
    (
        Role::MoneyIn,
        "credit|cr|paid in|money in|deposit|inflow|received|haben|gutschrift|eingang|bij|crédit|crédito|credito|haber|abono|entrate|收入|存入|贷方|貸方|入金|入金額|お預り金額|お預入れ|입금|입금액|приход",
    ),
    (
        Role::MoneyOut,
        "debit|dr|paid out|money out|withdrawal|outflow|spent|soll|belastung|ausgang|af|debet|débit|débito|debito|debe|cargo|uscite|支出|支取|取出|借方|出金|出金額|お支払金額|お引出し|출금|출금액|расход",
    ),
    (
        Role::LineTotal,
        "line total|linetotal|line amount|lineamount|item total|total price|total cost|extended price|ext price|extended cost|ext cost|extended amount|subtotal|gesamtpreis|总价|小计",
    ),
    (
        Role::InvoiceTotal,
        "total|invoice total|invoicetotal|invoice amount|order total|grand total|rechnungsbetrag|gesamtbetrag|价税合计",
    ),
    (
        Role::UnitPrice,
        "price|unit price|unitprice|unit amount|unitamount|unit cost|price each|price per unit|sales price|item price|rate|each|einzelpreis|preis|prijs|prix unitaire|单价|單價|単価|价格",
    ),
    (Role::Score, "value|score|point|cost|denomination|分数|分值|得分|积分|分數|数值|面值|面额"),
    (Role::Surcharge, "tax amount|vat amount|gst amount|fee amount|discount amount"),
    (
        Role::Paid,
        "paid|paid to date|payment|payments received|payments made|received|applied|credits applied|déjà réglé|bezahlt|betaald|已收|已付",
    ),
    (Role::Balance, "balance|balance amount|running balance|closing balance|saldo|solde|余额"),
    (
        Role::Direction,
        "debit credit|credit debit|debit or credit|credit or debit|debit credit indicator|credit debit indicator|creditdebitindicator|cdtdbtind|dr cr|cr dr|drcr|crdr|d c|c d|dc|d k|debet kredit|debet credit|s h|soll haben|soll haben kennzeichen|soll haben kz|af bij|bij af|in out|income expense|débit crédit|dare avere|segno|d a|debe haber|d h|borç alacak|b a|收 支|收支|收支类型|借贷|借 贷|借贷标志|借贷方向|借贷状态",
    ),
    (
        Role::Kind,
        "type|transaction type|txn type|document type|doc type|belegart|direction|sign|indicator|typ|art|sens|类型|交易类型|方向",
    ),
    (
        Role::Date,
        "date|invoice date|invoicedate|transaction date|txn date|posting date|post date|booking date|date posted|issue date|datum|buchungstag|buchungsdatum|buchung|belegdatum|rechnungsdatum|fecha|data|дата|日期|交易日期|交易日|交易时间|交易创建时间|记账日期|开票日期",
    ),
    (
        Role::Customer,
        "customer|customer name|client|client name|contact|contact name|contactname|party|party name|party s name|name|vendor|supplier|payee|payer|counterparty|merchant name|kunde|beguenstigter zahlungspflichtiger|begünstigter zahlungspflichtiger|auftraggeber empfänger|naam|naam omschrijving|naam tegenpartij|客户|客户名称|交易对方|对方户名|对方账户名|对手信息|商户名称",
    ),
    (
        Role::Number,
        "invoice|invoice no|invoice number|invoicenumber|invoiceno|invoice id|inv no|num|ref no|bill no|doc no|document no|document number|voucher no|vch no|order id|order no|order number|rechnungsnummer|belegnummer|belegfeld 1|factuurnummer|发票号|发票号码|发票编号",
    ),
    (
        Role::Description,
        "description|details|memo|narration|particulars|verwendungszweck|buchungstext|omschrijving|libellé|摘要|交易摘要|交易描述|交易说明",
    ),
];

/// The roles of columns that may hold a row's value.
pub(super) const AMOUNTS: [Role; 5] =
    [Role::Value, Role::OpenBalance, Role::MoneyIn, Role::MoneyOut, Role::LineTotal];

fn is_listed(role: Role, header: &str) -> bool {
    HEADERS.iter().any(|&(listed, list)| listed == role && is_among(list, header))
}

pub(super) fn has_role(header: &str, role: Role) -> bool {
    match role {
        Role::Tax | Role::Net | Role::Untaxed | Role::Taxed => tax_roles(header).contains(&role),
        // `Total (excl. VAT)` is no total.
        Role::InvoiceTotal if tax_roles(header).contains(&Role::Net) => false,
        _ => is_role(role, &plain(header), &side(header)),
    }
}

/// Odoo ends the headers of its amounts with `Signed`.
fn plain(header: &str) -> String {
    let header = normalised(header);
    header.strip_suffix(" signed").map(str::to_owned).unwrap_or(header)
}

/// What a header says about tax. One with any other word, such as `Tax Code` or `Net Due Date`, says nothing.
fn tax_roles(header: &str) -> &'static [Role] {
    const TAX: &str = "tax|taxes|vat|gst|cgst|sgst|igst|hst|pst|mwst|ust|umsatzsteuer|mehrwertsteuer|steuer|steuerbetrag|tva|btw|iva|taxamount|taxtotal|税额|税金";
    const WITHOUT: &str = "excl|excluding|excluded|exclusive|exc|ex|exkl|before|pre|without|untaxed|taxable|ht|imponibile|不含税金额|未税金额";
    const WITH: &str = "incl|including|included|inclusive|inc|inkl|after|with|gross|brutto|bruttobetrag|ttc|含税金额";
    const NET: &str = "net|netto|nettobetrag|subtotal|sub";
    const AMOUNT: &str =
        "amount|amt|total|value|invoice|sales|signed|of|betrag|summe|bedrag|totaal|montant|importe";
    let words = words_of(header);
    let has = |list| has_word(&words, list);
    let is_known = |word: &str| {
        word.parse::<u8>().is_ok()
            || [TAX, WITHOUT, WITH, NET, AMOUNT].iter().any(|list| is_among(list, word))
    };
    // `VAT 20%` holds amounts, and `VAT %` rates.
    let holds_rates = header.contains('%') && !header.contains(char::is_numeric);
    match () {
        _ if !words.split(' ').all(is_known) || holds_rates => &[],
        _ if has(WITHOUT) => &[Role::Untaxed, Role::Net],
        _ if has(WITH) => &[Role::Taxed],
        _ if has(NET) => &[Role::Net],
        _ if has(TAX) => &[Role::Tax],
        _ => &[],
    }
}

fn is_role(role: Role, header: &str, side: &str) -> bool {
    if matches!(role, Role::MoneyIn | Role::MoneyOut) {
        return is_listed(role, side);
    }
    let has = |list| has_word(header, list);
    let is_value = || has("amount|price") || header.ends_with("金额");
    is_listed(role, header)
        || match role {
            Role::Value => {
                is_value()
                    || is_listed(Role::InvoiceTotal, header)
                    || (!is_listed(Role::LineTotal, header)
                        && !matches!(tax_roles(header), [] | [Role::Tax]))
            }
            Role::Stock => !is_value() && (has("quantity|qty|count") || header.ends_with("数量")),
            _ => false,
        }
}

/// What is left of `Debit Amount` or `交易金额(支出)` without the word for an amount.
fn side(header: &str) -> String {
    let header = words_of(header);
    let is_filler = |word: &&str| {
        is_among("amount|amt|betrag|bedrag|montant|euro|交易金额|记账金额|金额", word)
    };
    let words: Vec<&str> = header.split(' ').filter(|word| !is_filler(word)).collect();
    words.join(" ").trim_end_matches("金额").trim_end_matches("发生额").to_owned()
}

/// The role by which a header is told from a row. Every kind of amount counts as a `Value`.
pub(super) fn role(header: &str) -> Option<Role> {
    // Every cell of the first rows comes here, so it is normalised only once.
    let (plain, side) = (plain(header), side(header));
    let has = |&role: &Role| is_role(role, &plain, &side);
    if AMOUNTS.iter().any(has) {
        return Some(Role::Value);
    }
    let others = [Role::Stock, Role::Name, Role::Reference, Role::Currency];
    others.into_iter().find(has)
}
