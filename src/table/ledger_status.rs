//! The rows that a status takes out of a match: invoices that are not open, and payments that brought no money.

use super::columns::Columns;
use super::dates::is_date;
use super::grid::Record;
use super::layout::{Book, Layout};
use super::roles::Role;
use super::words::{is_among, normalised, words_of};

const STATUS_WORDS: &str = "status|state|statut|état|estado|stato|zahlungsstatus|zahlstatus|betaalstatus|invoicestatus|paymentstatus";
/// Any other word beside those, as in `Delivery Status`, makes it the status of something else.
const SUBJECTS: &str =
    "invoice|payment|transaction|txn|document|doc|booking|paid|clearing|of|de|du|paiement";
const CLOSED: &str = "paid|closed|settled|cleared|reconciled|void|voided|cancelled|canceled|deleted|draft|reversed|refunded|credited|written|uncollectible|bezahlt|beglichen|ausgeglichen|storniert|entwurf|betaald|geannuleerd|payé|payée|annulé|annulée|brouillon|pagada|pagado|anulada|pagata|已付款|已支付|已收款|已结清|已核销|作废|已作废|已取消";
const NO_MONEY: &str = "failed|reverted|pending|declined|denied|rejected|cancelled|canceled|reversed|returned|refunded|bounced|void|voided|expired|processing|scheduled|hold|held|unpaid|unsuccessful|vorgemerkt|ausstehend|storniert|fehlgeschlagen|abgelehnt|mislukt|attente|échoué|rejeté|refusé|annulé|pendiente|fallido|rechazado|失败|交易失败|交易关闭|处理中|已退款|已全额退款|已撤销";
/// These undo the word after them.
const QUALIFIERS: &str = "not|non|un|no|to|partial|partially|partly|part|nicht|teilweise|niet|deels|partiellement|parcialmente|parzialmente";
const YES: &str = "yes|y|true|1|x|ja|oui|sí|si|是";

pub(super) struct Statuses {
    /// The words that take a row out.
    words: &'static str,
    statuses: Vec<usize>,
    /// Columns headed by such a word, as `Paid` or `Paid on`, with that word.
    flags: Vec<(usize, String)>,
}

impl Statuses {
    pub(super) fn find(columns: &Columns, layout: &Layout) -> Self {
        let words = if layout.book == Book::Statement { NO_MONEY } else { CLOSED };
        let (mut statuses, mut flags) = (Vec::new(), Vec::new());
        for cell in columns.header.iter().flat_map(|header| &header.cells) {
            let header = normalised(&cell.text);
            let is_status = header.split(' ').any(|word| is_among(STATUS_WORDS, word))
                && header.split(' ').all(|it| is_among(STATUS_WORDS, it) || is_among(SUBJECTS, it));
            let mut own =
                header.split(' ').filter(|word| !is_among("is|fully|on|at|date|am", word));
            // German savings banks write `Umsatz gebucht` or `Umsatz vorgemerkt` under `Info`.
            let is_info =
                header == "info" && columns.texts(cell.column).all(|it| it.starts_with("Umsatz"));
            if is_status || is_info || header.ends_with("状态") {
                statuses.push(cell.column);
            } else if let (Some(word), None) = (own.next(), own.next())
                && is_among(words, word)
                // Beside what is still owed, a date of payment may be that of a part.
                && !columns.has_role(layout.value, Role::OpenBalance)
                && !layout.amount_columns().any(|column| column == cell.column)
            {
                flags.push((cell.column, cell.text.clone()));
            }
        }
        Self { words, statuses, flags }
    }

    /// The table's own words for why a record is out.
    pub(super) fn of(&self, record: &Record) -> Option<String> {
        let is_out = |status: &&str| {
            let words = words_of(status);
            let has = |list| words.split(' ').any(|word| is_among(list, word));
            has(self.words) && !has(QUALIFIERS)
        };
        let is_set =
            |text: &str| is_among(YES, &words_of(text)) || (is_date(text) && text.len() > 5);
        let status = self.statuses.iter().filter_map(|&column| record.text(column)).find(is_out);
        let flag =
            || self.flags.iter().find(|(column, _)| record.text(*column).is_some_and(is_set));
        Some(status.or_else(|| Some(&flag()?.1))?.trim().to_owned())
    }
}
