//! The layouts of real exports, with invented data. `|` ends a line.

use itertools::Itertools;
use rust_xlsxwriter::{Formula, Workbook};

use super::tests::{read, shown};

#[track_caller]
fn assert_values(cases: &[(&str, &str, &str)]) {
    for (text, flags, expected) in cases {
        let values = read(text.replace('|', "\n"), flags)
            .map(|t| t.rows.iter().map(|row| row.value).join(" "));
        assert_eq!(values.as_deref(), Ok(*expected), "{text}");
    }
}

#[test]
fn amounts_take_the_forms_of_other_locales() {
    assert_values(&[
        ("amount|CHF-50|CHF-1'234.50|Fr. 12.--", "", "-50 -1234.50 12"),
        ("amount|▲500|△20円|<3.50>|'-4", "", "-500 -20 -3.50 -4"),
        ("name;amount|A;1 200,50 руб.|B;-3,00 ₽", "", "1200.50 -3.00"),
        ("name,amount|A,$ -|B,=\"5.25\"|C,30.00 CR|D,6", "", "0 5.25 -30.00 6"),
        ("name,amount|A,5 IDR|B,Rp 6", "", "5 6"),
        ("Name;Umsatz|A;10,00 S|B;4,00 H", "", "-10.00 4.00"),
        (
            ",amount|0,0.30000000000000004|1,5.551115123125783e-17|2,0.333333333333333",
            "",
            "0.3 0 0.333333333333333",
        ),
        ("amount|0.30000000000000004", "--exact-digits", "0.30000000000000004"),
        ("amount|1.000000000000000001|0.000000001", "", "1.000000000000000001 0.000000001"),
    ]);
}

#[test]
fn signs_come_from_a_column() {
    assert_values(&[
        (
            "Datum,Naam / Omschrijving,Af Bij,Bedrag (EUR)|20260101,A,Af,\"1,25\"|20260102,B,Bij,\"20,00\"",
            "",
            "-1.25 20.00",
        ),
        (
            "Umsatz (ohne Soll/Haben-Kz);Soll/Haben-Kennzeichen;Konto|1,50;S;1200|2,50;H;1200",
            "",
            "-1.50 2.50",
        ),
        ("摘要,借贷,交易金额,余额|甲,贷 Cr,5,105|乙,借 Dr,3,102", "", "5 -3"),
        ("交易对方,收/支,金额|甲,支出,5|乙,不计收支,9|丙,/,8|丁,收入,3|合计,,25", "", "-5 3"),
        ("Name,Amount,Transaction Type|A,5,debit|B,3,credit", "", "-5 3"),
        ("Name,Amount,Dr/Cr,Balance,Dr/Cr|A,5,DR,95,CR|B,3,CR,98,CR", "", "-5 3"),
        ("Name,Amount,|A,5,|B,3,CR", "", "5 -3"),
        ("Name,Amount,|A,5,Dr|B,3,Cr", "", "5 -3"),
        ("Name,Amount,Credit / Debit|A,-5,DEBIT|B,3,CREDIT", "", "-5 3"),
        ("Details,Amount,Type|DEBIT,-5,ACH_DEBIT|CREDIT,3,ACH_CREDIT", "", "-5 3"),
        ("Name,Amount,Card|A,5,Debit|B,3,Credit", "", "5 3"),
        ("Name,Amount,Card|A,5,Debit|B,3,Credit", "--sign-column Card", "-5 3"),
        ("Name,Amount,D/K|A,5,D|B,3,K", "--sign-column none", "5 3"),
        ("C,5|D,3", "", "5 3"),
    ]);
}

#[test]
fn debits_and_credits_may_have_a_column_each() {
    assert_values(&[
        (
            "Date,Paid out,Paid in,Balance|1 May,,,100|2 May,5.00,-,95|3 May,0.00,3.00,98|Total,5.00,3.00,",
            "",
            "-5.00 3.00",
        ),
        ("Name,Debit Amount,Credit Amount|A,-5,|B,,3", "", "-5 3"),
        ("摘要,记账金额(收入),记账金额(支出)|甲,,5|乙,3,", "", "-5 3"),
        ("Name,Debit,Credit|A,5,|B,,3|C,-1,", "--value-column Debit", "5 -1"),
        ("A,5,,95|B,,3,98", "--value-column 3 --debit-column 2", "-5 3"),
    ]);
}

#[test]
fn a_quantity_is_a_stock_only_beside_the_value_of_one_item() {
    for (text, flags, rows) in [
        ("Item,Quantity,Amount\nA,4,200", "", "A=4*200"),
        ("Item,Qty,Rate,Amount\nA,4,50,190", "", "A=190"),
        ("Item,Qty,Stückpreis,Betrag\nA,4,50,200", "", "A=200"),
        ("Item,Qty,Price,Line Total\nA,4,50,200", "", "A=200"),
        ("Item,Qty,Price,Total\nA,4,50,200", "--value-column Total", "A=200"),
        ("Item,Qty,Price,Total\nA,4,50,200", "--value-column Price", "A=4*50"),
        ("Item,Qty,Price,Score\nA,4,50,7", "--value-column Score", "A=4*7"),
    ] {
        assert_eq!(shown(text, flags), rows, "{text}");
    }
}

#[test]
fn an_invoice_counts_once_and_for_what_is_owed() {
    let lines = "InvoiceNumber,Total,InvoiceAmountDue,LineAmount|1,30,25,10|1,30,25,20|2,7,7,7";
    assert_values(&[
        (lines, "", "25 7"),
        (lines, "--value-column Total", "30 7"),
        (lines, "--value-column LineAmount", "10 20 7"),
        (lines, "--invoice-lines keep", "25 25 7"),
        ("Invoice,Qty,Price,Amount|1,2,50,100|1,1,100,100", "", "100 100"),
        ("Invoice,Amount|1,5|1,5", "", "5 5"),
        ("Name,Email,Total,Item,Weight|#1,a,30,x,2|#1,a,,y,3|#2,b,7,z,1", "", "30 7"),
        ("Invoice,Amount,Tax Amount|1,12,2", "", "12"),
        ("Invoice,Amount,Balance|1,12,12|2,5,17", "", "12 5"),
    ]);
}

#[test]
fn headings_and_totals_of_groups_are_not_rows() {
    assert_values(&[
        (
            "Name,Amount|Ash,|A,5|B,6|Total for Ash,11|Elm,|C,3|Total for Elm,3|Total,14",
            "",
            "5 6 3",
        ),
        (",Type,Amount,Note|Ash,,,late|,Bill,5,|,Bill,6,|Total Ash,,11,", "", "5 6"),
        ("Customer,Amount|Ash,5|Ash,6|Ash Total,11|Elm,3|Elm Total,3|Grand Total,14", "", "5 6 3"),
        (
            "Date,Details,Amount|Ash,,|1 May,x,5|2 May,y,6|,,11|Elm,,|3 May,z,3|,,3|,,14",
            "",
            "5 6 3",
        ),
        ("Date,Customer,Amount|1 May,Ash,5|2 May,Total Energies,5|3 May,Elm,3", "", "5 5 3"),
        (
            "Date,Details,Type,Amount|1 May,x,y,5|2 May,Closing balance,,90|Printed on Monday",
            "",
            "5",
        ),
    ]);
}

#[test]
fn what_is_unclear_is_refused_with_its_remedy() {
    for (text, cause) in [
        ("Name,Amount,Days|A,12.50 XAF,40|B,3.00 XAF,7", "`12.50 XAF` is not a number"),
        ("Name,Amount,Days|A,,40|B,,7", "no value in column 2"),
        ("Name,Saldo offen,Tage|A,12.50 XAF,40|B,3.00 XAF,7", "--value-column"),
        ("Name,Amount,Price|A,#REF!,4|B,#REF!,7", "--value-column"),
        ("amount,name|5,A|####,B", "not a number"),
        ("#VALUE!|5|6", "spreadsheet's error"),
        ("Name,Amount,D/C|A,5,D|B,3,X", "--sign-column none"),
        ("Name,Amount,D/C|A,5,D|B,-3,D|C,4,C", "--sign-column 3"),
        ("Name,Amount|A,5 Dr|B,3", "neither Dr nor Cr"),
        ("Invoice,Total|1,5|1,5", "--invoice-lines merge"),
        ("Invoice,Total,Balance|1,12,4|2,5,5", "--value-column"),
        ("<html><table><tr><td>5</td></tr></table></html>", "HTML or XML"),
    ] {
        let said = shown(text.replace('|', "\n"), "");
        assert!(said.contains(cause), "{text}: {said}");
    }
}

#[test]
fn an_uncalculated_formula_matters_only_as_a_value() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, ["Name", "A", "B", "Total"]).unwrap();
    sheet.write(0, 1, "Amount").unwrap().write(1, 1, 5).unwrap();
    sheet.write(2, 1, Formula::new("=2*3").set_result("6")).unwrap();
    sheet.write(3, 1, Formula::new("=SUM(B2:B3)")).unwrap();
    sheet.write(0, 2, "Tax").unwrap().write(1, 2, Formula::new("=B2/5")).unwrap();
    let workbook = workbook.save_to_buffer().unwrap();
    assert_eq!(shown(&workbook, ""), "A=5 B=6");
    assert!(shown(&workbook, "--value-column Tax").contains("never calculated"));
}

#[test]
fn names_stay_those_of_the_first_release() {
    for (text, expected) in [
        ("Num,Customer,Amount|71,Acme,5|72,Acme,3", "Acme=5 Acme=3"),
        ("Num,Customer,Amount,Open Balance|71,Acme,5,5|72,Acme,3,3", "Acme=5 Acme=3"),
        ("Num,Customer,Amount,Open Balance|71,Acme,9,5|72,Acme,3,3", "71=5 72=3"),
        ("D/C,Who,Amount|C,x,5|C,y,3", "C=5 C=3"),
        ("D/C,Who,Amount|C,x,5|D,y,3", "x=5 y=-3"),
        ("Währung,Wer,Betrag|EUR,x,5", "EUR=5"),
    ] {
        assert_eq!(shown(text.replace('|', "\n"), ""), expected, "{text}");
    }
}

#[test]
fn statements_in_other_languages_have_their_signs() {
    assert_values(&[
        ("Name;Umsatz; |A;12,50;S|B;3,00;H", "", "-12.50 3.00"),
        ("Name,+/-,Amount|A,-,5|B,+,3", "", "-5 3"),
        ("Name,Paid,Amount|A,-,5|B,+,3", "", "5 3"),
        ("Descrizione;Importo;Segno|x;5;Dare|y;3;Avere", "", "-5 3"),
        ("Libellé;Débit euros;Crédit euros|x;5;|y;;3", "", "-5 3"),
        ("摘要,お支払金額,お預り金額|x,5,|y,,3", "", "-5 3"),
        ("적요,출금액,입금액|x,5,0|y,0,3", "", "-5 3"),
        ("Описание;Приход;Расход|x;;5|y;3;", "", "-5 3"),
    ]);
    // `A` is a credit in Italian and a debit in Dutch.
    assert!(read("Descrizione;Importo;Segno\nx;5;D\ny;3;A", "").is_err());
}

#[test]
fn dated_balances_and_headings_with_totals_are_not_rows() {
    assert_values(&[
        ("Name,Amount,Balance|Beginning balance as of 01/01/2026,,9|A,5,14", "", "5"),
        ("Name,Amount|A,5|B,4|Ending balance as of 31/01/2026,90", "", "5 4"),
        ("Kunde;Betrag|A;5|B;4|Gesamtergebnis;9", "", "5 4"),
        (
            "Invoice,Customer,Total|May (3),,10|Amy (2),,9|I1,Amy,5|I2,Amy,4|Bo (1),,1|I3,Bo,1",
            "",
            "5 4 1",
        ),
        ("Name,Amount|Eggs (2),9|Milk,5|Tea,4", "", "9 5 4"),
    ]);
}
