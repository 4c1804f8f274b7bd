//! A company's or a person's name, without what banks and ledgers spell differently.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The spellings of each legal form.
const LEGAL_FORMS: [&[&str]; 18] = [
    &["ltd", "limited"],
    &["inc", "incorporated"],
    &["corp", "corporation"],
    &["llc"],
    &["llp"],
    &["plc"],
    &["gmbh"],
    &["ag"],
    &["kg"],
    &["bv"],
    &["nv"],
    &["sa"],
    &["sarl"],
    &["sas"],
    &["srl"],
    &["ab"],
    &["oy"],
    &["aps"],
];

/// Words that one spelling of a name has and another lacks.
const OPTIONAL_WORDS: &str = "and|und|the|co|company|pty|pvt|private|mr|mrs|ms|miss|dr|messrs";

/// Words that banks put beside a name.
const BANK_WORDS: &str = "ach|bacs|bank|bgc|chaps|cr|credit|deposit|eft|faster|fp|fpi|fps|from|giro|gutschrift|inv|invoice|neft|payment|payments|pmt|receipt|ref|sepa|tfr|transfer|trf|wire";

/// Further words that may stand right before it.
const NAME_LEADS: &str = "by|name|payer|sender|received|incoming|von|uberweisung|zahlungseingang|auftraggeber|van|naam|de|vir|virement|da";

fn is_noise(word: &str) -> bool {
    BANK_WORDS.split('|').contains(&word) || word.matches(char::is_numeric).count() >= 4
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Name {
    /// In lower case, without accents, punctuation or the legal form.
    pub(super) words: Vec<String>,
    legal_form: Option<usize>,
}

impl Name {
    pub(super) fn new(text: &str) -> Self {
        let text = text.to_lowercase().replace('ß', "ss").replace(['.', '\'', '’'], "");
        // These letters have no form without their stroke to decompose into.
        let text = text.replace('ø', "o").replace('ł', "l").replace('æ', "ae");
        // Only Latin accents go: in other scripts a mark can make another letter.
        let plain: String = text.nfkd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect();
        let all = plain.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
        let (mut words, mut legal_form) = (Vec::new(), None);
        for word in all.filter(|word| !word.is_empty()) {
            match LEGAL_FORMS.iter().position(|spellings| spellings.contains(&word)) {
                Some(form) if !words.is_empty() => legal_form = legal_form.or(Some(form)),
                _ if OPTIONAL_WORDS.split('|').contains(&word) => {}
                _ => words.push(word.to_owned()),
            }
        }
        if words.is_empty() {
            words.push(plain.trim().to_owned());
        }
        Self { words, legal_form }
    }

    /// The name as German and Nordic banks write it, with `ue` for `ü`.
    pub(super) fn without_umlauts(text: &str) -> Self {
        let text: String = text.to_lowercase().nfc().collect();
        let text = text.replace('ä', "ae").replace(['ö', 'ø'], "oe");
        Self::new(&text.replace('ü', "ue").replace('å', "aa"))
    }

    /// What is compared, since banks drop and add spaces.
    pub(super) fn key(&self) -> String {
        self.words.concat()
    }

    /// Whether the first `length` bytes of the key are whole words.
    pub(super) fn has_word_end_at(&self, length: usize) -> bool {
        (1..=self.words.len()).any(|count| self.words[..count].concat().len() == length)
    }

    pub(super) fn has_legal_form(&self) -> bool {
        self.legal_form.is_some()
    }

    /// `Acme Ltd` and `Acme Inc` may be two companies.
    pub(super) fn has_other_form_than(&self, other: &Self) -> bool {
        self.legal_form.zip(other.legal_form).is_some_and(|(a, b)| a != b)
    }

    /// Whether `word` stands where a bank puts a name: at the start, or after a word or a number of its own.
    pub(super) fn introduces(&self, word: &str) -> bool {
        let is_lead = |before: &str| is_noise(before) || NAME_LEADS.split('|').contains(&before);
        let mut pairs = self.words.iter().tuple_windows();
        self.words[0] == word || pairs.any(|(before, own)| own == word && is_lead(before))
    }

    /// Leaves out a bank's own words and long numbers, and a legal form that was cut off.
    pub(super) fn trimmed(&self) -> Self {
        let mut words = self.words.iter().filter(|word| !is_noise(word)).cloned().collect_vec();
        let mut endings = LEGAL_FORMS.into_iter().flatten().chain(&["and", "company"]);
        if let [_, .., last] = &words[..]
            && endings.any(|ending| ending.starts_with(last))
        {
            words.pop();
        }
        Self { words, legal_form: self.legal_form }
    }

    /// From 0 to 1, if a person might take the two for one: a misspelling, an abbreviation or another word order.
    pub(super) fn likeness(&self, other: &Self, keys: [&str; 2]) -> Option<f64> {
        const SIMILARITY: f64 = 0.9;
        let is_within = |short: &Self, long: &Self| {
            let starts = |word: &String| long.words.iter().any(|whole| whole.starts_with(word));
            short.words.iter().any(|word| word.len() >= 4) && short.words.iter().all(starts)
        };
        if is_within(self, other) || is_within(other, self) {
            return Some(1.0);
        }
        Some(strsim::jaro_winkler(keys[0], keys[1])).filter(|&likeness| likeness >= SIMILARITY)
    }
}
