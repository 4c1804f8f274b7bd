//! Payers' names, and invoice numbers in references.

use itertools::Itertools;

use super::{chosen, plain};
use crate::app::matching::references::InvoiceNumbers;
use crate::app::matching::{Customers, Doubt, Invoice, MatchStatus, match_payments};
use crate::solver::search::Run;

#[test]
fn a_payer_is_clear_or_a_guess_or_unknown() {
    let names = "Acme Trading|Acme Travel Ltd|Müller GmbH|Baker & Sons|John Smith|Store 1|Store 12|华东贸易|Doe, Jane|Søren Kjær ApS|City Shop 1001|Metro Taxis";
    let customers = Customers::new(names.split('|').map(Some));
    for (payer, expected, is_guess) in [
        ("ACME TRADING LTD", &[0][..], false),
        ("ACME TRADING LIMI", &[0], false),
        ("BGC ACME TRADING 40012", &[0], false),
        ("A.C.M.E. TRAVEL LIMITED", &[1], false),
        ("ACME TRA", &[0, 1], true),
        ("MUELLER GMBH", &[2], false),
        ("MULLER", &[2], false),
        ("BAKER AND SONS", &[3], false),
        ("STORE 1", &[5], false),
        ("华东贸易", &[7], false),
        ("MS JANE DOE", &[8], false),
        ("SOEREN KJAER", &[9], false),
        ("METRO", &[11], false),
        ("METR", &[11], true),
        ("METRO BANK", &[11], true),
        ("CITY SHOP 1002", &[10], true),
        ("BARKER & SONS", &[3], true),
        ("SMITH J", &[4], true),
        ("JOHN SMITH ROOFING", &[4], true),
        ("MULLER AG", &[2], true),
        ("ZEPHYR TOYS", &[], true),
    ] {
        let found = customers.plausible(payer, false, false);
        assert_eq!((&found.customers[..], found.is_guess), (expected, is_guess), "{payer}");
    }
    assert_eq!(customers.plausible("STORE 1", false, true).customers, [5, 6]);
    let described = customers.plausible("Receipt via app John Smith rent", true, false);
    assert_eq!((described.customers, described.is_guess), (vec![4], false));
    let cut = customers.plausible("Receipt Acme Tradi rent", true, false);
    assert_eq!((cut.customers, cut.is_guess), (vec![0], false));
    assert!(customers.plausible("Receipt City Shop rent", true, false).is_guess);
}

#[test]
fn numbers_are_found_however_they_are_written() {
    let numbers =
        ["INV-10014", "INV-0042", "CN-544", "RE/2026/007", "250", "2026", "INV-545", "11"];
    let index =
        InvoiceNumbers::new(&numbers.map(|it| Invoice { number: Some(it), ..Invoice::default() }));
    for (references, expected) in [
        ("INV-10014|inv10014|Invoice 10014.|#10014|x10014|ＩＮＶ－１００１４|may 10014", &[0][..]),
        ("10014,0042|INV10014INV0042|10014/0042|inv 10014 & inv 42|10014-0042", &[0, 1]),
        ("N-544|cn 544|544", &[2]),
        ("RE/2026/007|2026-007|re2026007|RE 2026 007|inv 7|007", &[3]),
        ("Order no. 250 inv 42|Kd.-Nr. 250 Rg.-Nr. 0042|inv 42 USD 250", &[1]),
        ("invoices 42, 11 thanks", &[1, 7]),
        ("Customer number 10014|Check #10014|9F10014AB|03/2026|RE/2025/007|RE 2025 007", &[]),
        ("invoice 250|INV-250", &[4]),
        ("11|no. 11", &[7]),
        ("100149|100146", &[0]),
        ("100147|1001|PO 10014|CN-545|paid 250.07|01/11/2026|Nov 2026|flat 11|10 014", &[]),
    ] {
        for reference in references.split('|') {
            let mentions = index.named_in(reference).mentions;
            let found = mentions.iter().flat_map(|mention| mention.invoices).copied().collect_vec();
            assert_eq!(found, expected, "{reference}");
        }
    }
}

#[test]
fn a_year_alone_does_not_name_another_customers_invoice() {
    let mut statement = plain(&[10, 20], &[10]);
    (statement.invoices[0].customer, statement.invoices[1].customer) =
        (Some("Larch"), Some("Quince"));
    statement.invoices[1].number = Some("2026");
    (statement.payments[0].payer, statement.payments[0].reference) =
        (Some("LARCH"), Some("Rent 2026"));
    assert_eq!(chosen(&match_payments(&statement, Run::default()).unwrap()), [[0]]);
}

#[test]
fn a_guess_makes_no_match_sure_until_a_number_confirms_it() {
    let mut statement = plain(&[10, 4, 6, 1, 50], &[11, 10, 50]);
    statement.rules.items = Some(1..=2);
    statement.invoices.iter_mut().for_each(|invoice| invoice.customer = Some("Baker & Sons"));
    statement.invoices[0].number = Some("INV-700");
    for (payment, payer) in statement.payments.iter_mut().zip(["BARKER & SONS", "BAKER", "BAKER"]) {
        payment.payer = Some(payer);
    }
    let outcomes = match_payments(&statement, Run::default()).unwrap();
    assert_eq!(chosen(&outcomes), [vec![0, 3], vec![1, 2], vec![4]]);
    let doubts = outcomes.iter().map(|outcome| &outcome.doubts[..]).collect_vec();
    assert_eq!(doubts, [&[Doubt::UnclearPayer][..], &[Doubt::UnclearNeighbour], &[]]);

    statement.payments[0].reference = Some("700");
    let outcomes = match_payments(&statement, Run::default()).unwrap();
    assert!(outcomes.iter().all(|outcome| outcome.status == MatchStatus::Sure));
}
