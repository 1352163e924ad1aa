/** Invented texts in the layouts of Justel, the Belgian gazette and EUR-Lex. */

const red = (mark: number) => `<sup><font color="red"><a href="#t">${mark}</a></font></sup>`;
const article = (number: string, body: string) =>
  `<a name="Art.${number}" href="#">Art.</a> <a href="#LNK0002">${number}</a>.${body}<BR><BR>`;

const justelPage = (title: string, contents: string, text: string) =>
  Buffer.from(
    `<!DOCTYPE html><html><body><nav>Art. 9. Menu</nav><div id="list-title-1"><p class="list-item--title">${title}</p></div>
    <div id="list-title-2"><h2>Table des matières</h2>${contents}</div><div id="list-title-3"><h2>Texte</h2>${text}</div></body></html>`,
    'latin1',
  );

export const bookFive = (updated = '01-07-2024', contents = 'Art. 5.1-5.4') =>
  justelPage(
    `28 AVRIL 2022. - CODE CIVIL - LIVRE 5 : Les obligations (NOTE : Consultation des versions antérieures à partir du 01-07-2022 et mise à jour au ${updated})`,
    `TITRE 1er. - Les clauses<BR>${contents}<BR>`,
    [
      '<a name="LNK0001">TITRE 1er.</a> - Les clauses<BR><BR>',
      article('5.1', ' Définition<BR>Le contrat est un accord par lequel les parties se lient entre elles.'),
      article(
        '5.2',
        `[${red(1)} Clause indemnitaire<BR>§ 1er. Les parties peuvent fixer une somme à payer en cas de retard.<BR>
        § 2. Le juge réduit la somme qui est déraisonnable :<BR>1° d'office;<BR>2° sur demande.]${red(1)}<BR>----------<BR>
        (<font color="red">1</font>)<L <a href="x">2024-02-07/18</a>, art. 3, 002; En vigueur : 01-01-2025>`,
      ),
      article('5.2 DROIT FUTUR', ' Clause indemnitaire<BR>Le juge ne réduit plus rien.'),
      article('5.2/1', ' Force majeure<BR>Le débiteur est libéré lorsque la prestation est devenue impossible.'),
      article('5.3', '<BR><Abrogé par L <a href="x">2024-02-07/18</a>, art. 4, 002; En vigueur : 01-01-2025>'),
      article('5.4', ' Intérêts<BR>Les intérêts sont dus à partir de la mise en demeure.'),
    ].join(''),
  );

export const GAZETTE = `28 APRIL 2022. - Wet houdende boek 5 "Verbintenissen" van het Burgerlijk
Wetboek (1)
FILIP, Koning der Belgen,
Artikel 1. Deze wet regelt een aangelegenheid van de Grondwet.
Art. 2. Boek 5 bevat de volgende bepalingen:
Artikel 5.1. Deﬁnitie
Een contract is een afspraak waardoor de partijen zich jegens elkaar verbinden, zoals bedoeld in
artikel 5.2.
Artikel 5.2, tweede lid, is van toepassing.
Paragraaf 2. Bedingen
Art. 5.2. Schadebeding bij een tekortkoming van de
schuldenaar
§ 1. De partijen kunnen een som afspreken die bij vertraging
moet worden betaald.
§ 2. De rechter matigt de som die onredelijk is.
Art. 5.3. Interest
De interest is verschuldigd vanaf de aanmaning.
Art. 3. Deze wet treedt morgen in werking.
Kondigen deze wet af.`;

export const regulation = (header = '02016R0679 — EN — 04.05.2016 — 000.002') =>
  Buffer.from(`<html><body><p class="reference">${header}</p><p class="arrow">▼B</p>
  <p>REGULATION (EU) 2016/679 OF THE EUROPEAN PARLIAMENT AND OF THE COUNCIL</p><p>of 27 April 2016</p><p>on the protection of persons</p>
  <p>CHAPTER I</p><p>General provisions</p>
  <p class="title-article-norm">Article&nbsp;1</p><p class="stitle-article-norm">Definitions</p><p>For the purposes of this Regulation:</p>
  <table><tr><td><p>(1)</p></td><td><p>‘file’ means a set of data that is kept in order;</p></td></tr></table>
  <p class="title-article-norm">Article 2</p><p class="stitle-article-norm">Processor</p>
  <div class="norm"><span class="no-parag">1. </span><div>The processor shall ►C1 keep ◄ the data safe.</div></div>
  <p class="modref">▼M1</p><div class="norm"><span class="no-parag">2. </span><div>The contract shall say that it:</div></div>
  <table><tr><td><p>(a)</p></td><td><p>follows the instructions of the controller.</p></td></tr></table>
  <p>Chapter V applies to every transfer.</p>
  <p>This Regulation shall be binding in its entirety.</p><p>ANNEX I</p><p>A table.</p></body></html>`);
