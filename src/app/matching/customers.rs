//! The customers of a ledger, and which of them a payer may be.

use crate::base::ordering::Ordered;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::names::Name;

/// A shorter start of a name is no evidence of the rest.
const SHORTEST_CUT_NAME: usize = 4;
/// Below this length, a single word such as `SMITH` is more probably a name than the start of `Smithson`.
const SHORTEST_CUT_WORD: usize = 8;
/// Names are sought among so many words of a description.
const SEARCHED_WORDS: usize = 40;
/// In each index, so many names on either side of a payer's are compared with it.
const NEIGHBOURS: usize = 16;
/// A payer who resembles more customers is tried with the most alike.
const MOST_GUESSES: usize = 8;

type Index = BTreeMap<String, Vec<usize>>;

pub(crate) struct Customers {
    /// Each customer's name and its key. Invoices without a customer have an empty one.
    names: Vec<(Name, String)>,
    by_key: Index,
    /// These find a name whose start is misspelt, or whose words are in another order.
    by_reversed_key: Index,
    by_word: Index,
    /// Whether the ledger has codes such as `410020` in place of names.
    pub(super) are_codes: bool,
    pub(super) of_invoice: Vec<usize>,
}

/// The customers that a payer may be.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Plausible {
    pub(super) customers: Vec<usize>,
    /// Whether the payer may well be none of them.
    pub(super) is_guess: bool,
    /// Whether nothing is known of the payer, so that these are all the customers.
    pub(super) is_anyone: bool,
}

impl Customers {
    /// Takes the customer of each invoice. Spellings that differ only in case or punctuation are one customer.
    pub(crate) fn new<'a>(spellings: impl Iterator<Item = Option<&'a str>>) -> Self {
        let (mut names, mut by_key) = (Vec::new(), Index::new());
        let (mut by_spelling, mut by_name) = (HashMap::new(), HashMap::new());
        let mut add = |spelling: &str| {
            *by_name.entry(Name::new(spelling)).or_insert_with_key(|name| {
                let given_name_first = Name::new(&spelling.rsplit(',').join(" "));
                let keys =
                    [name.key(), Name::without_umlauts(spelling).key(), given_name_first.key()];
                for key in keys.into_iter().unique().filter(|key| !key.is_empty()) {
                    by_key.entry(key).or_default().push(names.len());
                }
                names.push((name.clone(), name.key()));
                names.len() - 1
            })
        };
        let of_invoice = spellings
            .map(Option::unwrap_or_default)
            .map(|spelling| *by_spelling.entry(spelling).or_insert_with(|| add(spelling)))
            .collect();
        let (mut by_reversed_key, mut by_word) = (Index::new(), Index::new());
        for (customer, (name, key)) in names.iter().enumerate() {
            by_reversed_key.entry(key.chars().rev().collect()).or_default().push(customer);
            name.words
                .iter()
                .for_each(|word| by_word.entry(word.clone()).or_default().push(customer));
        }
        let are_codes = by_spelling
            .keys()
            .all(|it| it.is_empty() || (it.contains(char::is_numeric) && !it.contains(' ')));
        Self { names, by_key, by_reversed_key, by_word, are_codes, of_invoice }
    }

    pub(super) fn anyone(&self) -> Plausible {
        Plausible { customers: (0..self.count()).collect(), is_guess: false, is_anyone: true }
    }

    pub(super) fn words_of(&self, customer: usize) -> &[String] {
        &self.names[customer].0.words
    }

    pub(super) fn count(&self) -> usize {
        self.names.len()
    }

    pub(super) fn have_names(&self) -> bool {
        !self.by_key.is_empty()
    }

    pub(crate) fn is_named_in(&self, description: &str) -> bool {
        !self.within(&Name::new(description)).is_empty()
    }

    /// `may_be_cut` says that the bank had no room for more of the name.
    pub(super) fn plausible(
        &self,
        payer: &str,
        is_description: bool,
        may_be_cut: bool,
    ) -> Plausible {
        let whole = Name::new(payer);
        let trimmed = whole.trimmed();
        let mut found = self.named(&whole.key()).to_vec();
        if found.is_empty() || may_be_cut {
            let is_long = whole.words.len() > 1 || whole.key().len() >= SHORTEST_CUT_WORD;
            let longer = self.starting_with(&whole);
            let is_word =
                |&customer: &usize| self.names[customer].0.has_word_end_at(whole.key().len());
            if is_long || longer.iter().any(is_word) {
                found.extend(longer);
            }
        }
        if found.is_empty() {
            found.extend(self.named(&trimmed.key()));
            // `METRO BANK` is not the start of `Metro Taxis`, nor `CITY STORE 1002` of `City Store 1001`.
            let is_cut = |&customer: &usize| {
                let (name, key) = &self.names[customer];
                trimmed.words.len() > 1
                    && !(key.contains(char::is_numeric)
                        && name.has_word_end_at(trimmed.key().len()))
            };
            found.extend(self.starting_with(&trimmed).into_iter().filter(is_cut));
        }
        if found.is_empty() && is_description {
            found = self.within(&whole);
            // One word, such as Green or May, may be there by chance.
            found.retain(|&customer| match self.words_of(customer) {
                [word] => whole.has_legal_form() || whole.introduces(word),
                _ => true,
            });
        }
        found.retain(|&customer| !self.names[customer].0.has_other_form_than(&whole));
        let is_unknown = found.is_empty();
        if is_unknown {
            found = self.within(&whole);
            found.extend(self.resembling(&trimmed));
        }
        // `DELTA` is no clear name where there are a Delta North and a Delta South.
        let is_shared = !found.iter().map(|&customer| &self.names[customer].1).all_equal()
            && self.named(&whole.key()).is_empty()
            && self.named(&trimmed.key()).is_empty();
        let customers = found.into_iter().sorted().dedup().collect();
        Plausible { customers, is_guess: is_unknown || is_shared, is_anyone: false }
    }

    /// Only the neighbours of `name` in some index are compared, so the time does not grow with the ledger.
    fn resembling(&self, name: &Name) -> impl Iterator<Item = usize> {
        fn around(index: &Index, key: String) -> impl Iterator<Item = &usize> {
            let before =
                index.range(..key.clone()).rev().flat_map(|entry| entry.1).take(NEIGHBOURS);
            before.chain(index.range(key..).flat_map(|entry| entry.1).take(NEIGHBOURS))
        }
        let key = name.key();
        let by_words =
            name.words.iter().take(SEARCHED_WORDS).flat_map(|it| around(&self.by_word, it.clone()));
        let near = around(&self.by_key, key.clone())
            .chain(around(&self.by_reversed_key, key.chars().rev().collect()))
            .chain(by_words);
        let alike = near.sorted().dedup().filter_map(|&customer| {
            let (other, other_key) = &self.names[customer];
            Some((
                name.likeness(other, [&key, other_key]).filter(|_| !other_key.is_empty())?,
                customer,
            ))
        });
        alike.ordered_by(|a, b| b.0.total_cmp(&a.0)).take(MOST_GUESSES).map(|found| found.1)
    }

    fn named(&self, key: &str) -> &[usize] {
        self.by_key.get(key).map_or(&[], Vec::as_slice)
    }

    fn starting_with(&self, name: &Name) -> Vec<usize> {
        let start = name.key();
        // A name that has its legal form is whole.
        if start.len() < SHORTEST_CUT_NAME || name.has_legal_form() {
            return Vec::new();
        }
        self.keys_from(&start).collect()
    }

    fn keys_from(&self, start: &str) -> impl Iterator<Item = usize> {
        let longer = self
            .by_key
            .range(start.to_owned()..)
            .take_while(move |(key, _)| key.starts_with(start));
        longer.flat_map(|(_, customers)| customers).copied()
    }

    /// The customers that `words` name in full, or else those whose name they cut off inside a later word.
    fn spelled(&self, words: &[String]) -> Vec<usize> {
        let key = words.concat();
        let named = self.named(&key);
        if !named.is_empty() || words.len() < 2 || key.len() < SHORTEST_CUT_WORD {
            return named.to_vec();
        }
        let is_cut = |&customer: &usize| !self.names[customer].0.has_word_end_at(key.len());
        self.keys_from(&key).filter(is_cut).collect()
    }

    /// The customers whose names stand among the words of `text`. At each word, the longest name counts.
    fn within(&self, text: &Name) -> Vec<usize> {
        let (words, mut found) = (&text.words[..text.words.len().min(SEARCHED_WORDS)], Vec::new());
        for start in 0..words.len() {
            let ends = (start + 1..=words.len()).rev();
            let mut names = ends.map(|end| self.spelled(&words[start..end]));
            found.extend(names.find(|customers| !customers.is_empty()).unwrap_or_default());
        }
        found
    }
}
