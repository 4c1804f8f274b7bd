//! What the words of a reference say about its money.

use super::parts::{Part, parts};

const PART_PAYMENT: &str = "part|partial|partially|partly|partpayment|instalment|instalments|installment|installments|instal|install|deposit|advance|prepayment|prepay|prepaid|downpayment|interim|milestone|half|percent|rest|upfront|retainer|tranche|remainder|remaining|quote|quotation|estimate|proforma|teilzahlung|teilzlg|teilbetrag|anzahlung|abschlag|abschlagszahlung|akonto|akontozahlung|ratenzahlung|restzahlung|restbetrag|vorauszahlung|vorkasse|vorschuss|kaution|acompte|avance|arrhes|partiel|aanbetaling|deelbetaling|voorschot|termijn|caparra|rata|anticipo|acconto|parcial|parziale";
const PART_PAYMENT_PAIRS: &str = "on account|on acct|on acc|down payment|pre payment|pro forma|up front|stage payment|final payment|a conto|a cuenta|er versement";
const PART_PAYMENT_CHINESE: &str =
    "预付|预收|定金|订金|押金|部分|分期|保证金|第一期|第二期|首付|尾款|余款";
/// Before `deposit` these make it a bank's word for money in, and before `balance` the whole of an account.
const HARMLESS_BEFORE: &str = "ach|atm|bank|branch|cash|check|cheque|counter|direct|eft|electronic|mobile|online|remote|teller|wire|account|full|statement";
const DEDUCTIONS: &str = "discount|skonto|rabatt|escompte|remise|korting|descuento|sconto|withheld|withholding|retention|dispute|disputed|damaged|折扣";
/// These take something off, which is a bank's fee only if the reference says so.
const SUBTRACTIONS: &str = "less|minus|excl|excluding|deducted|abzgl|abzüglich|moins|menos|meno";
const FEES: &str = "fee|fees|charge|charges|commission|gebühr|gebühren|bankgebühr|bankgebühren|spesen|frais|kosten";
const TAXES: &str = "vat|tax|gst|mwst|ust|tva|btw|iva";
const OTHER_PURPOSES: &str = "loan|refund|darlehen|erstattung|rückerstattung|remboursement|借款";
const RETURNS: &str = "return|returned|rtn|refund|refunded|reversal|reversed|chargeback|unpaid|bounced|recall|recalled|dishonoured|dishonored|nsf|rejected|repayment|rücklastschrift|ruecklastschrift|rückbuchung|rueckbuchung|rücküberweisung|rueckueberweisung|rückzahlung|rueckzahlung|erstattung|rückerstattung|retoure|storno|stornering|terugboeking|terugbetaling|remboursement|rejet|impayé|devolución|devolucion|退款|退回|退票|冲正";

pub(super) struct Remarks {
    words: Vec<Part>,
}

impl Remarks {
    pub(super) fn new(text: &str) -> Self {
        Self { words: parts(text) }
    }

    /// Leaves out a name among the words, since a customer may be called `Advance Auto`.
    pub(super) fn without(mut self, name: &[String]) -> Self {
        let is_name = |words: &[Part]| words.iter().map(|word| &word.text).eq(name);
        if let Some(start) = self.words.windows(name.len().max(1)).position(is_name) {
            // A bank's own description starts `DEPOSIT FROM ACME`.
            let is_lead = self.words[..start].iter().all(|word| word.is_among("deposit|from|by"));
            self.words.drain(if is_lead { 0 } else { start }..start + name.len());
        }
        self
    }

    /// The words by which this is only a part of what is owed, or is paid ahead of an invoice.
    pub(super) fn part_payment(&self) -> Option<String> {
        let is_small = |word: &Part| word.is_digits && word.text.len() <= 2;
        let found = |(at, word): (usize, &Part)| {
            let is_harmless = at > 0 && self.words[at - 1].is_among(HARMLESS_BEFORE);
            let is_courtesy = at > 1 && self.words[at - 2].is_among("thanks|you|thx");
            let (text, rest) = (&word.text, &self.words[at + 1..]);
            match rest {
                _ if word.is_among("deposit|balance") => (!is_harmless).then(|| text.clone()),
                _ if word.is_among("advance") && is_courtesy => None,
                _ if word.is_among(PART_PAYMENT) => Some(text.clone()),
                [of, total, ..] if is_small(word) && of.is_among("of|von") && is_small(total) => {
                    Some(format!("{text} {} {}", of.text, total.text))
                }
                [next, ..] if is_small(word) && next.is_among("rate") => {
                    Some(format!("{text}. Rate"))
                }
                [next, ..]
                    if let pair = format!("{text} {}", next.text)
                        && PART_PAYMENT_PAIRS.split('|').any(|it| it == pair) =>
                {
                    Some(pair)
                }
                _ => PART_PAYMENT_CHINESE.split('|').find(|it| text.contains(it)).map(String::from),
            }
        };
        self.words.iter().enumerate().find_map(found)
    }

    /// Whether the payer says why less was paid, so that the difference is no bank's fee.
    pub(super) fn has_deduction(&self) -> bool {
        self.has(DEDUCTIONS) || (self.has(SUBTRACTIONS) && !self.has(FEES))
    }

    pub(super) fn has_return(&self) -> bool {
        let is_tax_return = |pair: &[Part]| pair[0].is_among(TAXES) && pair[1].is_among("return");
        self.has(RETURNS) && !self.words.windows(2).any(is_tax_return)
    }

    /// A word by which money in is for something other than invoices.
    pub(super) fn other_purpose(&self) -> Option<String> {
        self.words.iter().find(|word| word.is_among(OTHER_PURPOSES)).map(|word| word.text.clone())
    }

    /// A share such as `50%`, unless it is a rate of tax or of discount.
    pub(super) fn share(&self, text: &str) -> Option<String> {
        let before = text.split_once('%')?.0.trim_end();
        let digits = &before[before.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        let is_rate = self.has_deduction() || self.has(TAXES);
        (digits.len() == 2 && !is_rate).then(|| format!("{digits}%"))
    }

    fn has(&self, list: &str) -> bool {
        // Chinese has no spaces between its words.
        let is_inside =
            |word: &Part| list.split('|').any(|it| !it.is_ascii() && word.text.contains(it));
        self.words
            .iter()
            .any(|word| word.is_among(list) || (!word.text.is_ascii() && is_inside(word)))
    }
}
