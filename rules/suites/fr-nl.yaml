# Near misses in French and Dutch. Model-written and model-labelled: no lawyer has checked them.
# Each case is a few clauses and one rule. `evidence` gives words of the sentences that decide it.
# Cases come in pairs that differ by one thing, so that a model cannot pass by spotting the subject.

- id: fr-payment-45
  trap: number
  rule: GR-002
  status: compliant
  evidence: [payables dans les quarante-cinq jours]
  text: |
    4.1 Le Prestataire facture ses services à la fin de chaque mois.
    4.2 Les factures sont payables dans les quarante-cinq jours civils de leur réception.
    4.3 Tout retard de paiement porte intérêt au taux légal.
    5.1 Les réunions de suivi se tiennent tous les quatre-vingt-dix jours.
- id: fr-payment-75
  trap: number
  rule: GR-002
  status: non_compliant
  evidence: [payables dans les septante-cinq jours]
  text: |
    4.1 Le Prestataire facture ses services à la fin de chaque mois.
    4.2 Les factures sont payables dans les septante-cinq jours civils de leur réception.
    4.3 Tout retard de paiement porte intérêt au taux légal.
    5.1 Les réunions de suivi se tiennent tous les trente jours.
- id: nl-payment-60
  trap: number
  rule: GR-002
  status: compliant
  evidence: [binnen zestig kalenderdagen]
  text: |
    3.1 De Leverancier factureert na elke levering.
    3.2 De Klant betaalt elke factuur binnen zestig kalenderdagen na ontvangst.
    3.3 Bij laattijdige betaling is de wettelijke interest verschuldigd.
- id: nl-payment-61
  trap: number
  rule: GR-002
  status: non_compliant
  evidence: [binnen eenenzestig kalenderdagen]
  text: |
    3.1 De Leverancier factureert na elke levering.
    3.2 De Klant betaalt elke factuur binnen eenenzestig kalenderdagen na ontvangst.
    3.3 Bij laattijdige betaling is de wettelijke interest verschuldigd.
- id: nl-secrecy-5
  trap: number
  rule: GR-010
  status: compliant
  evidence: [vijf jaar na het einde]
  text: |
    8.1 Elke Partij houdt de vertrouwelijke informatie van de andere geheim en gebruikt ze alleen voor deze Overeenkomst.
    8.2 Die verplichting geldt tijdens de Overeenkomst en nog vijf jaar na het einde ervan.
    9.1 De Overeenkomst wordt gesloten voor één jaar.
- id: nl-secrecy-1
  trap: number
  rule: GR-010
  status: non_compliant
  evidence: [één jaar na het einde]
  text: |
    8.1 Elke Partij houdt de vertrouwelijke informatie van de andere geheim en gebruikt ze alleen voor deze Overeenkomst.
    8.2 Die verplichting geldt tijdens de Overeenkomst en nog één jaar na het einde ervan.
    9.1 De Overeenkomst wordt gesloten voor vijf jaar.

- id: fr-hardship-kept
  trap: negation
  rule: GR-005
  status: compliant
  evidence: [ne renonce pas à demander la renégociation]
  text: |
    11.1 Le Client ne renonce pas à demander la renégociation du Contrat si un changement imprévisible de circonstances en rend l'exécution excessivement onéreuse.
    12.1 Toute notification se fait par courrier recommandé.
- id: fr-hardship-waived
  trap: negation
  rule: GR-005
  status: non_compliant
  evidence: [renonce à demander la renégociation]
  text: |
    11.1 Le Client renonce à demander la renégociation du Contrat si un changement imprévisible de circonstances en rend l'exécution excessivement onéreuse.
    12.1 Toute notification se fait par courrier recommandé.
- id: nl-cap-spares-fraud
  trap: negation
  rule: GR-001
  status: compliant
  evidence: [beperkt tot de vergoedingen van achttien maanden, geldt niet bij bedrog]
  text: |
    6.1 De aansprakelijkheid van elke Partij is beperkt tot de vergoedingen van achttien maanden.
    6.2 Die beperking geldt niet bij bedrog, opzet, zware fout, overlijden of lichamelijke schade.
    7.1 De Leverancier is verzekerd bij een erkende maatschappij.
- id: nl-cap-covers-fraud
  trap: negation
  rule: GR-001
  status: non_compliant
  evidence: [geldt ook bij bedrog]
  text: |
    6.1 De aansprakelijkheid van elke Partij is beperkt tot de vergoedingen van achttien maanden.
    6.2 Die beperking geldt ook bij bedrog, opzet, zware fout, overlijden of lichamelijke schade.
    7.1 De Leverancier is verzekerd bij een erkende maatschappij.

- id: fr-force-majeure
  trap: exception
  rule: GR-006
  status: compliant
  evidence: [rend l'exécution impossible]
  text: |
    10.1 Aucune Partie ne répond d'un manquement dû à un événement qui échappe à son contrôle et rend l'exécution impossible. Elle en avertit l'autre sans délai.
    11.1 Le Contrat entre en vigueur à sa signature.
- id: fr-force-majeure-one-sided
  trap: exception
  rule: GR-006
  status: non_compliant
  evidence: [seul le Prestataire peut invoquer]
  text: |
    10.1 Aucune Partie ne répond d'un manquement dû à un événement qui échappe à son contrôle et rend l'exécution impossible. Toutefois, seul le Prestataire peut invoquer le présent article, y compris pour une simple hausse de ses coûts.
    11.1 Le Contrat entre en vigueur à sa signature.
- id: nl-law
  trap: exception
  rule: GR-011
  status: compliant
  evidence: [Belgisch recht van toepassing, rechtbanken van Gent]
  text: |
    14.1 Op deze Overeenkomst is het Belgisch recht van toepassing.
    14.2 Alleen de rechtbanken van Gent zijn bevoegd. De Partijen zoeken eerst een minnelijke regeling.
- id: nl-law-undone
  trap: exception
  rule: GR-011
  status: non_compliant
  evidence: [rechter in Delaware]
  text: |
    14.1 Op deze Overeenkomst is het Belgisch recht van toepassing.
    14.2 Alleen de rechtbanken van Gent zijn bevoegd. In afwijking daarvan worden alle vorderingen van de Klant beslecht door de rechter in Delaware, naar het recht van die staat.

- id: fr-cap
  trap: annex
  rule: GR-001
  status: compliant
  evidence: [plafonnée à vingt-quatre mois de redevances]
  text: |
    7.1 La responsabilité de chaque Partie est plafonnée à vingt-quatre mois de redevances, sauf dol, faute intentionnelle ou lourde, décès ou dommage corporel.
    8.1 Le Contrat est conclu pour trois ans.

    Annexe 2 Conditions particulières

    Le support est joignable les jours ouvrables, de 8 à 18 heures.
- id: fr-cap-undone
  trap: annex
  rule: GR-001
  status: non_compliant
  evidence: [n'est tenu qu'à cent euros]
  text: |
    7.1 La responsabilité de chaque Partie est plafonnée à vingt-quatre mois de redevances, sauf dol, faute intentionnelle ou lourde, décès ou dommage corporel.
    8.1 Le Contrat est conclu pour trois ans.

    Annexe 2 Conditions particulières

    Par dérogation à l'article 7.1, le Prestataire n'est tenu qu'à cent euros, quelle que soit la faute.
- id: nl-penalty
  trap: annex
  rule: GR-004
  status: compliant
  evidence: [nooit meer dan 5% van de jaarlijkse vergoeding]
  text: |
    5.3 De boetes voor te late levering staan in verhouding tot de voorzienbare schade en bedragen samen nooit meer dan 5% van de jaarlijkse vergoeding.

    Bijlage 1 Dienstniveaus

    De Leverancier rapporteert elke maand over zijn leveringen.
- id: nl-penalty-undone
  trap: annex
  rule: GR-004
  status: non_compliant
  evidence: [zonder enig maximum]
  text: |
    5.3 De boetes voor te late levering staan in verhouding tot de voorzienbare schade en bedragen samen nooit meer dan 5% van de jaarlijkse vergoeding.

    Bijlage 1 Dienstniveaus

    In afwijking van artikel 5.3 is per dag vertraging 10.000 euro verschuldigd, zonder enig maximum.

- id: fr-competition-law
  trap: absent
  rule: GR-012
  status: non_applicable
  text: |
    2.1 Le Prestataire a été choisi à l'issue d'une mise en concurrence.
    2.2 Son personnel porte un badge dans les locaux du Client.
- id: fr-no-force-majeure
  trap: absent
  rule: GR-006
  status: non_applicable
  text: |
    1.1 Le Contrat a force obligatoire dès sa signature par une personne majeure.
    1.2 Il est établi en deux exemplaires.
- id: nl-no-ip
  trap: absent
  rule: GR-009
  status: non_applicable
  text: |
    4.1 De paletten worden geleverd aan laadkade 2.
    4.2 De Klant telt de colli bij aankomst.
- id: nl-no-penalty
  trap: absent
  rule: GR-004
  status: non_applicable
  text: |
    9.1 De chauffeurs leven het verkeersreglement op het terrein na.
    9.2 De jaarlijkse vergoeding wordt in vier schijven gefactureerd.

# What one status for each rule does not show. `finds` names what else the review must raise: a warning's code,
# `reference`, `blank`, `conflict`, or `risk` for one outside the rule book that quotes the words under `risk`.

- id: fr-court-only
  trap: checklist
  rule: GR-011
  status: non_compliant
  evidence: [tribunal de l'entreprise de Liège]
  finds: [no_law]
  text: |
    8.1 L'adhésion est conclue pour un an.
    9.1 Tout litige est tranché par le tribunal de l'entreprise de Liège, à l'exclusion de tout autre.
- id: nl-data-types-later
  trap: checklist
  book: gdpr-28
  rule: DPA-01
  status: non_compliant
  evidence: [worden later door de Klant bepaald]
  finds: [main_agreement]
  text: |
    1.1 De Verwerker host de loonadministratie van de Klant om lonen te berekenen, zolang de hoofdovereenkomst loopt.
    1.2 De soorten persoonsgegevens en de categorieën van betrokkenen worden later door de Klant bepaald.
- id: fr-sub-processors
  trap: conflict
  book: gdpr-28
  rule: DPA-05
  status: needs_review
  evidence: [à aucun sous-traitant ultérieur sans l'accord écrit, n'est requis que pour]
  finds: [conflict, reference, blank]
  text: |
    2.1 Le Prestataire ne fait appel à aucun sous-traitant ultérieur sans l'accord écrit du Client.
    3.1 Les données sont hébergées à [à compléter].
    4.1 Le Prestataire tient un registre de ses traitements.
    5.1 L'accord du Client n'est requis que pour un sous-traitant ultérieur établi hors d'Europe. Chacun reprend les obligations de l'article 17.3.
- id: fr-telework-in-france
  trap: law
  rule: GR-012
  status: non_applicable
  finds: [other_law_signs]
  text: |
    1.1 Conformément au Code du travail, les cadres et les ETAM peuvent travailler à distance trois jours de suite.
    1.2 Ils en informent leur responsable l'avant-veille.
- id: nl-account-closed
  trap: risk
  rule: GR-011
  status: compliant
  evidence: [Belgisch recht van toepassing]
  finds: [risk]
  risk: op elk moment verwijderen
  text: |
    2.1 De betalingen van klanten worden bijgeschreven op de rekening van de Handelaar op het Platform.
    2.2 Het Platform mag die rekening op elk moment verwijderen.
    3.1 Op deze voorwaarden is het Belgisch recht van toepassing, en alleen de rechtbanken van Leuven zijn bevoegd.
