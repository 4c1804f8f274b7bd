//! What a row's status or type says: that an invoice is not open, or that a payment brought no money.

use itertools::Itertools;

use super::columns::Columns;
use super::dates::is_date;
use super::grid::Record;
use super::layout::{Book, Layout};
use super::roles::Role;
use super::words::{has_word, is_among, normalised, words_of};

const STATUS_WORDS: &str = "state|statut|état|estado|stato";
/// Any other word beside those, as in `Delivery Status`, makes it the status of something else.
const SUBJECTS: &str =
    "invoice|payment|transaction|txn|document|doc|booking|paid|clearing|of|de|du|paiement";
/// These undo a word after them.
const NEGATIONS: &str = "not|non|un|no|to|awaiting|nicht|niet";
const PARTLY: &str = "partial|partially|partly|part|teilweise|teilbezahlt|deels|partiellement|parcialmente|parzialmente";
const YES: &str = "yes|y|true|1|x|ja|oui|sí|si|是";
/// What so many rows all say tells nothing of any one.
const TELLING_ROWS: usize = 3;

struct Vocabulary {
    /// Statuses that take a row out, and those that leave it in.
    out: &'static str,
    good: &'static str,
    /// Types of row that may not belong in the table.
    odd_kinds: &'static str,
    /// Headers of columns that may be filled in only once a row is out.
    traces: &'static str,
}

const INVOICES: Vocabulary = Vocabulary {
    out: "paid|closed|settled|cleared|reconciled|deposited|void|voided|cancelled|canceled|deleted|draft|reversed|refunded|credited|written|write|debt|uncollectible|bezahlt|beglichen|ausgeglichen|storniert|entwurf|betaald|voldaan|concept|geannuleerd|payé|payée|réglée|soldée|annulé|annulée|brouillon|pagada|pagado|cobrada|anulada|pagata|已付款|已支付|已收款|已结清|已核销|作废|已作废|已取消|已红冲",
    good: "open|unpaid|due|overdue|late|current|outstanding|pending|awaiting|payment|posted|sent|unsent|viewed|issued|invoiced|billed|approved|authorised|authorized|submitted|active|new|confirmed|finalized|delivered|disputed|reminded|offen|fällig|überfällig|unbezahlt|gebucht|versendet|gemahnt|openstaand|verzonden|vervallen|ouverte|impayée|envoyée|retard|pendiente|vencida|emitida|aperta|scaduta|未付款|未支付|未收款|待收款|待付款|未结清|未核销|逾期|已开票|正常",
    odd_kinds: "quote|quotation|estimate|proforma|forma|receipt|payment|refund|bill|accpay|order|angebot|zahlung|devis",
    traces: "payment date|date of payment|clearing date|clearing document|zahldatum|ausgleichsdatum|betaaldatum",
};

const PAYMENTS: Vocabulary = Vocabulary {
    out: "failed|reverted|pending|pdng|declined|denied|refused|rejected|cancelled|canceled|reversed|returned|refunded|bounced|chargeback|void|voided|expired|processing|scheduled|hold|held|unpaid|unsuccessful|incomplete|uncaptured|vorgemerkt|ausstehend|storniert|fehlgeschlagen|abgelehnt|mislukt|geweigerd|attente|échoué|rejeté|refusé|annulé|pendiente|fallido|rechazado|失败|交易失败|交易关闭|处理中|等待付款|退款成功|已退款|已全额退款|已撤销",
    good: "completed|complete|paid|posted|booked|book|cleared|settled|success|successful|succeeded|processed|executed|received|credited|captured|confirmed|approved|accepted|done|ok|final|available|deposited|imported|new|open|reconciled|unreconciled|matched|unmatched|categorized|uncategorized|gebucht|abgeschlossen|ausgeführt|erfolgreich|geboekt|voltooid|terminé|effectué|exécuté|completado|completato|eseguito|成功|交易成功|支付成功|已完成|已入账|已收钱|已存入零钱",
    odd_kinds: "sent|refund|withdrawal|reversal|chargeback",
    traces: "",
};

/// Each has the table's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Lapsed(String),
    /// The row stays, but no match of it is sure.
    Unclear(String),
}

pub(super) struct Statuses {
    words: &'static Vocabulary,
    is_statement: bool,
    /// Whether the amounts are what is still owed, whatever has been paid.
    is_balance: bool,
    /// Each with whether a word that is not known raises a doubt there.
    statuses: Vec<(usize, bool)>,
    /// Columns such as `Paid` or `Paid on`, with what they say when they are set.
    flags: Vec<(usize, Standing)>,
    kind: Option<usize>,
}

impl Statuses {
    pub(super) fn find(columns: &Columns, layout: &Layout) -> Self {
        let kind = layout.kind;
        let is_statement = layout.book == Book::Statement;
        let words = if is_statement { &PAYMENTS } else { &INVOICES };
        let is_balance = columns.has_role(layout.value, Role::OpenBalance);
        let (mut statuses, mut flags) = (Vec::new(), Vec::new());
        let cells = columns.header.iter().flat_map(|header| &header.cells);
        for cell in cells.filter(|cell| !layout.amount_columns().contains(&cell.column)) {
            let (header, texts) = (normalised(&cell.text), || columns.texts(cell.column));
            let says_status = |word: &str| word.ends_with("status") || word.ends_with("状态");
            let is_status_word = |word| says_status(word) || is_among(STATUS_WORDS, word);
            let is_known = |text| {
                let lists = [words.out, words.good, NEGATIONS, PARTLY, "umsatz|in"];
                words_of(text).split(' ').all(|word| lists.iter().any(|it| is_among(it, word)))
            };
            let is_status = match header.split(' ').any(is_status_word) {
                true => header.split(' ').all(|it| is_status_word(it) || is_among(SUBJECTS, it)),
                false => Some(cell.column) != kind && texts().all(is_known),
            };
            let is_everywhere = texts().count() == columns.rows.len().max(TELLING_ROWS);
            let mut own =
                header.split(' ').filter(|word| !is_among("is|fully|on|at|date|am", word));
            if is_status {
                // `State` may be a part of an address.
                let is_surely = header.split(' ').any(says_status) || texts().any(is_known);
                statuses.push((cell.column, is_surely && !(is_everywhere && texts().all_equal())));
            }
            // Beside what is still owed, a date of payment may be that of a part. So may the date of a refund.
            if let (Some(word), None, false) = (own.next(), own.next(), is_balance)
                && is_among(words.out, word)
            {
                let is_whole = !(is_statement && texts().any(is_whole_date));
                let standing = if is_whole { Standing::Lapsed } else { Standing::Unclear };
                flags.push((cell.column, standing(cell.text.trim().into())));
            } else if is_among(words.traces, &header) && !is_everywhere && !is_balance {
                flags.push((cell.column, Standing::Unclear(cell.text.trim().into())));
            }
        }
        Self { words, is_statement, is_balance, statuses, flags, kind }
    }

    /// Nothing, for a row that is in order.
    pub(super) fn of(&self, record: &Record, is_positive: bool) -> Option<Standing> {
        let statuses = self.statuses.iter().filter_map(|&(column, doubts_unknown)| {
            self.of_status(record.text(column)?.trim(), doubts_unknown)
        });
        let is_set = |(column, standing): &&(usize, Standing)| {
            record.text(*column).is_some_and(|text| {
                let is_trace = matches!(standing, Standing::Unclear(_)) && text.len() > 5;
                is_trace || is_among(YES, &words_of(text)) || is_whole_date(text)
            })
        };
        let flags = self.flags.iter().filter(is_set).map(|flag| flag.1.clone());
        let kind = self.kind.and_then(|column| record.text(column)).filter(|kind| {
            let words = words_of(kind);
            let has = |list| has_word(&words, list);
            is_positive && has(self.words.odd_kinds) && (has("forma|proforma") || !has("invoice"))
        });
        let kind = kind.map(|kind| Standing::Unclear(kind.trim().into()));
        statuses.chain(flags).chain(kind).min_by_key(|it| matches!(it, Standing::Unclear(_)))
    }

    fn of_status(&self, status: &str, doubts_unknown: bool) -> Option<Standing> {
        let words = words_of(status);
        let first = |list| words.split(' ').position(|word| is_among(list, word));
        let is_negated = |at: usize| first(NEGATIONS).is_some_and(|negation| negation < at);
        let (out, good) = (first(self.words.out), first(self.words.good));
        let is_unclear = match (out, good) {
            _ if first(PARTLY).is_some() => true,
            (Some(at), _) if !is_negated(at) => return Some(Standing::Lapsed(status.into())),
            (_, Some(at)) if self.is_statement && is_negated(at) => {
                return Some(Standing::Lapsed(status.into()));
            }
            (None, None) => doubts_unknown && !words.is_empty(),
            _ => false,
        };
        (is_unclear && !self.is_balance).then(|| Standing::Unclear(status.into()))
    }
}

/// A short number may be an amount.
fn is_whole_date(text: &str) -> bool {
    text.len() > 5 && is_date(text)
}
