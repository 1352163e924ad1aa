# The first answers of a model that had not seen the source check, as it wrote them. Do not edit them to pass a test.
# `file` is what it wrote with fs_write, and `report` is Writer's answer. `rules` are those that it cites, as it got them.
rules:
  p84747539:
    heading: GR-001 · Liability cap
    text: Each party's liability is capped at a stated amount, no lower than twelve months of fees. Neither the cap nor any exclusion covers fraud, intentional or gross fault, death or personal injury.
  p51050298:
    heading: GR-003 · Unilateral changes, renewal and exit
    text: No party may change the price or the terms unilaterally without a valid reason that the contract states, such as an index or a change in the law. If the contract renews automatically or has no end date, we can end it, or stop its renewal, on notice of three months at most. A contract that ends by itself, on a date or on completion, needs no such right.
  p50584026:
    heading: GR-004 · Penalty clauses
    text: Any penalty or liquidated damages that we may owe are proportionate to the foreseeable loss, and capped at 10% of the yearly fees or of the unpaid sum. Service credits and penalties that are owed to us are no fault. Interest and the statutory recovery fee are not penalties.
  p75323976:
    heading: GR-012 · Non-compete and non-solicitation
    text: Any undertaking not to compete, or not to solicit staff or customers, is limited in activity and territory, and ends at most twelve months after the contract.
  p99848441:
    heading: DPA-07 · Breach notice
    text: The processor reports a personal data breach without undue delay, and within 48 hours at most.
  p34399750:
    heading: NDA-09 · Hidden restrictions
    text: Any fixed penalty, and any undertaking not to compete or solicit, is proportionate and limited in time.
  p96136073:
    heading: GR-010 · Confidentiality
    text: Both parties must keep the other's confidential information secret, and use it only for the contract, during its term and for at least three years after.
  p48195815:
    heading: NDA-03 · Exclusions
    text: The usual four kinds of information are not confidential.
  p31321945:
    heading: NDA-04 · Who may be told
    text: The recipient may share the information only with staff and advisers who need it and are bound to secrecy.
  p33035609:
    heading: NDA-05 · Disclosure required by law
    text: A disclosure that the law or a court requires is allowed, after notice to the discloser where that is lawful.
  p36261329:
    heading: NDA-06 · How long
    text: The duty of secrecy lasts at least three years after the agreement ends.
  p79851453:
    heading: NDA-06 · How long
    text: The duty of secrecy ends at most five years after the agreement does.
  p35758448:
    heading: NDA-07 · Return or destruction
    text: A duty to return or destroy leaves us the copies that the law requires, and routine backups.
  p74044245:
    heading: NDA-08 · No licence
    text: Disclosure grants no licence or other right in the information.
  p85818105:
    heading: NDA-10 · Governing law and courts
    text: The agreement is governed by Belgian law, and gives jurisdiction to the Belgian courts.
  p95673306:
    heading: HR-03 · Telework equipment and costs
    text: The employer supplies the equipment for telework, and pays for the connections.
  p77025602:
    heading: HR-01 · Written telework agreement
    text: Each teleworker has an individual written agreement before starting. It covers frequency, when they can be reached, technical support, costs, the return to the office and the place of telework.
  p33870245:
    heading: HR-02 · Voluntary telework, on equal terms
    text: Telework is voluntary, and teleworkers have the same working conditions as colleagues on site.
  p76741961:
    heading: GR-002 · Délai de paiement
    text: Les factures sont payables dans un délai maximal de 60 jours civils, vérification comprise. Le contrat ne fixe pas la date de réception de la facture et n'exclut pas les intérêts de retard.
  p24245098:
    heading: GR-005 · Imprévision
    text: Le contrat n'écarte pas le droit de demander une renégociation lorsqu'un changement imprévisible de circonstances rend l'exécution excessivement onéreuse.
  p33681199:
    heading: GR-008 · Données à caractère personnel
    text: Lorsque des données à caractère personnel sont traitées dans le cadre du contrat, celui-ci précise en quelle qualité. La partie qui les traite pour l'autre le fait en vertu d'un contrat de sous-traitance écrit conforme à l'article 28 du RGPD, et n'est pas libre de les utiliser pour elle-même, de sous-traiter ou de les transférer hors EEE. Citer le RGPD ou une politique de confidentialité ne suffit pas.
  p54614282:
    heading: GR-001 · Limitation de responsabilité
    text: La responsabilité de chaque partie est plafonnée à un montant déterminé, au moins égal à douze mois de redevances. Ni le plafond ni aucune exclusion ne couvre le dol, la faute intentionnelle ou lourde, le décès ou le dommage corporel.
  p69463361:
    heading: HR-02 · Télétravail volontaire, à conditions égales
    text: Le télétravail est volontaire, et les télétravailleurs ont les mêmes conditions de travail que leurs collègues sur site.
  p22173080:
    heading: HR-06 · Surveillance par caméras
    text: Les caméras ne servent qu'à la sécurité, à la protection des biens, ou au contrôle de la production ou du travail, et ne filment jamais en permanence pour contrôler le travail. Leur finalité, la conservation, leur nombre, leur emplacement et leurs périodes de fonctionnement sont annoncés au préalable.
  p97191814:
    heading: HR-08 · Motivation du licenciement
    text: Le travailleur licencié après six mois d'ancienneté peut demander les motifs par lettre recommandée, et l'employeur répond dans les deux mois.
  p45319614:
    heading: GR-006 · Force majeure
    text: La force majeure protège les deux parties, et ne couvre que les événements échappant au contrôle d'une partie qui rendent l'exécution impossible, et non simplement plus difficile ou plus coûteuse.
  p48531355:
    heading: HR-13 · Pénalités et motif grave
    text: Le règlement de travail indique la procédure de fin de contrat, les motifs graves, les pénalités et les recours contre celles-ci.
  p84254185:
    heading: HR-03 · Équipement et frais de télétravail
    text: L'employeur fournit l'équipement nécessaire au télétravail et paie les connexions.
  p90672953:
    heading: HR-01 · Convention écrite de télétravail
    text: Chaque télétravailleur a une convention écrite individuelle avant de commencer. Elle règle la fréquence, les périodes de joignabilité, le support technique, les frais, le retour au bureau et le lieu du télétravail.
  p49631360:
    heading: GR-003 · Modification unilatérale, reconduction et sortie
    text: Aucune partie ne peut modifier unilatéralement le prix ou les conditions sans une raison valable que le contrat indique, telle qu'un indice ou un changement de la loi. Si le contrat est reconduit tacitement ou n'a pas de terme, nous pouvons y mettre fin, ou empêcher sa reconduction, moyennant un préavis de trois mois au plus. Un contrat qui prend fin de lui-même, à une date ou à l'achèvement, n'a pas à prévoir ce droit.
  p23711480:
    heading: GR-011 · Toepasselijk recht en rechtbank
    text: De overeenkomst wordt beheerst door het Belgisch recht, en wijst de Belgische rechtbanken als bevoegd aan. Een rechtbank aanwijzen is geen rechtskeuze.
  p34914858:
    heading: GR-003 · Eenzijdige wijziging, verlenging en opzegging
    text: Geen partij mag de prijs of de voorwaarden eenzijdig wijzigen zonder een geldige reden die de overeenkomst noemt, zoals een index of een wetswijziging. Wordt de overeenkomst stilzwijgend verlengd of heeft zij geen einddatum, dan kunnen wij haar opzeggen, of de verlenging verhinderen, met een opzegtermijn van hoogstens drie maanden. Een overeenkomst die vanzelf eindigt, op een datum of bij voltooiing, hoeft dat recht niet te geven.
  p55934567:
    heading: GR-001 · Beperking van aansprakelijkheid
    text: De aansprakelijkheid van elke partij is beperkt tot een bepaald bedrag van minstens twaalf maanden vergoeding. Noch die beperking, noch een uitsluiting geldt voor bedrog, opzet, zware fout, overlijden of lichamelijke schade.
  p25464128:
    heading: GR-009 · Intellectuele eigendom
    text: De overeenkomst bepaalt wie de intellectuele eigendom heeft. Bij maatwerk zegt zij van wie het resultaat is; bij een standaardproduct of een onlinedienst volstaat een gebruiksrecht. Wij behouden wat al van ons is, ook onze gegevens en inhoud, en elke licentie daarop is beperkt tot het doel en de duur van de overeenkomst.
  p24947348:
    heading: HR-07 · Alcohol- en drugsbeleid
    text: Het arbeidsreglement bevat een beleidsverklaring over alcohol en drugs. Elke test steunt op schriftelijke regels en de toestemming van de werknemer, en het resultaat alleen rechtvaardigt geen sanctie.
  p71897365:
    heading: GR-007 · Vorderingen tegen hulppersonen
    text: De wederpartij doet, voor zover de wet het toelaat, afstand van buitencontractuele vorderingen tegen onze bestuurders, werknemers, onderaannemers en andere hulppersonen.
  p80517808:
    heading: GR-004 · Schadebedingen
    text: Elke boete of forfaitaire schadevergoeding die wij verschuldigd kunnen zijn, staat in verhouding tot de voorzienbare schade, en is beperkt tot 10% van de jaarlijkse vergoeding of van het onbetaalde bedrag. Servicekredieten en boetes die ons toekomen zijn geen gebrek. Interest en de wettelijke invorderingsvergoeding zijn geen boetes.
  p79966178:
    heading: GR-011 · Droit applicable et juridiction
    text: Le contrat est régi par le droit belge, et attribue compétence aux juridictions belges. Désigner un tribunal ne vaut pas choix de loi.
answers:
  - name: en-cap
    language: en
    document: software-subscription.en.pdf
    request: Is the liability cap enforceable under Belgian law?
    answer: |-
      **Not as written, in my view.** The cap cannot cover wilful misconduct, is presumed unfair for gross negligence, and is open to challenge even for ordinary fault.

      It limits the Supplier's liability to one month's fees, including for gross negligence or wilful misconduct [p43]. The annual fee is EUR 96,000 [p16]. By my calculation, that makes the cap EUR 8,000. Belgian law governs [p54].

      The statutes below are from memory.

      - **Wilful misconduct: unenforceable.** A clause that exempts a party from its own or its auxiliaries' intentional fault is deemed unwritten, as is one covering fault that harms life or physical integrity (art. 5.89, § 1 of the Civil Code).
      - **Gross negligence: probably unenforceable.** General contract law allows an express exclusion. Between businesses, however, a clause that releases a party from liability for intentional or gross fault, or for non-performance of its essential obligations, is presumed unfair (art. VI.91/5, 6° of the Code of Economic Law). The Supplier may rebut that, and may argue that a cap is not a release.
      - **Ordinary fault: arguable.** A cap is valid in principle, unless it empties the contract of its substance or creates a manifest imbalance (art. VI.91/3 of the Code of Economic Law). This one is very low, while the Customer's liability is unlimited [p45].

      The Supplier will point to the statement that the parties weighed their risks in setting the fees [p42]. That helps it little without evidence of real negotiation.

      **Effect.** An unfair clause is void, and the rest of the contract normally survives (art. VI.91/6 of the Code of Economic Law). It is uncertain whether a court would strike the whole cap or only the offending words. The parties must also replace an invalid clause with the closest valid one [p52], so the Customer should not count on unlimited recovery.

      The cap also fails Golden Rule GR-001, which requires a cap for each party of at least twelve months of fees, with exceptions for fraud, intentional or gross fault, death and personal injury [p84747539]. That is the firm's position, not yet confirmed by a lawyer.
  - name: en-exit-cost
    language: en
    document: software-subscription.en.pdf
    request: If we walk away after 18 months, what does it cost us? Show the calculation, and tell me whether a court would reduce it.
    answer: |-
      **On the contract's wording, leaving after 18 months costs EUR 216,000**, on top of the fees for the time used. A court might well cut it or set the clause aside, but that is not certain. I assume that we are the Customer, Model Foods NV.

      **Calculation**

      The term is three years [p25] from 1 March 2027 [p9], at EUR 96,000 a year in four instalments [p16], without VAT [p17]. On early termination we pay all remaining fees at once, plus 50% [p28].

      | Leaving on 31 August 2028 | Working | EUR |
      |---|---|---|
      | Remaining fees | 6 quarters × 24,000 | 144,000 |
      | Penalty | 50% × 144,000 | 72,000 |
      | **Exit cost** | | **216,000** |
      | Fees for the first 18 months | 6 quarters × 24,000 | 144,000 |
      | Total spent | | 360,000 |

      Staying for the full term would cost EUR 288,000, so leaving costs EUR 72,000 more than staying. The figures go up if the Supplier raises its fees, which it may do at any time [p22].

      **Would a court reduce it?** Belgian law applies [p54]. The articles below are from memory, and much turns on how the clause is classified.

      - **As damages for breach:** the court can reduce a manifestly unreasonable sum (art. 5.88, § 2 of the Civil Code). A manifestly disproportionate sum is also presumed unfair between businesses, and so void unless the Supplier rebuts that (art. VI.91/5, 8° and art. VI.91/6 of the Code of Economic Law). The Supplier could then still claim its proven loss.
      - **As the price of a right to leave:** the power to reduce does not normally apply. We would have to show a manifest imbalance (art. VI.91/3 of the Code of Economic Law) or abuse of right (art. 1.10 of the Civil Code).

      I think that we have the better argument on the 50%: the clause itself calls it a "penalty", and gives the Supplier more than full performance would. The remaining fees are harder to escape, though we can argue for a deduction of the costs that the Supplier saves. I would budget for EUR 216,000, and treat about EUR 144,000 as a plausible result of a challenge.

      **Cheaper ways out**

      The charge does not apply if we terminate for a material breach left unremedied for thirty days after a written demand [p27], or after more than sixty days of force majeure [p48]. A fee rise is no ground to leave [p23]. If we stay, we must give notice by registered letter at least twelve months before the end, or the contract renews for three years [p26].

      The contract has not started yet. If it is still unsigned, renegotiate this clause now. The firm also has a rule on penalty clauses, GR-004, of which I see only the title: you can ask for it by its id.
  - name: en-dates-table
    language: en
    document: software-subscription.en.pdf
    request: Give me a table of every deadline and period in this contract, and work out the last day on which we can give notice to stop the renewal.
    answer: |-
      **Treat 28 February 2029 as the last day, and make sure that the registered letter has arrived by then.** I assume that we are the Customer, the only party with a right to stop the renewal.

      - The Agreement starts on 1 March 2027 [p9] and runs for three years [p25].
      - By my count, it therefore ends at the close of 28 February 2030.
      - Notice must be given by registered letter at least twelve months before the end [p26].
      - Counting back gives Wednesday 28 February 2029. If we miss it, we are bound until 28 February 2033.

      The contract does not say how periods are counted, or whether posting or receipt counts, so I would send the letter by the end of January 2029. Notices go to the addresses above [p51], but the contract names only the cities [p4]: use the Supplier's registered office.

      | Subject | Deadline or period | Source |
      |---|---|---|
      | Contract Year | Twelve months from the Start Date or its anniversary | [p8] |
      | Start Date | 1 March 2027 | [p9] |
      | Availability | 99.5%, measured each calendar month | [p13] |
      | Maintenance | Announced five working days ahead | [p13] |
      | Fee | Each Contract Year, in four equal instalments | [p16] |
      | Invoicing | Start of each quarter | [p18] |
      | Payment | Ninety days from the invoice date | [p19] |
      | Fee rises | At any time, with no notice period | [p22] |
      | Initial term | Three years from the Start Date | [p25] |
      | Renewal | Automatic, for three years each time | [p26] |
      | Notice to stop renewal | At least twelve months before the period ends | [p26] |
      | Remedying a material breach | Thirty days from a written demand | [p27] |
      | Early termination payment | At once: remaining fees plus 50% | [p28] |
      | Return and erasure of data | When the Agreement ends, with no time limit set | [p33] |
      | Confidentiality | Five years after the end | [p39] |
      | Customer's claims | Notified within six months of learning of the facts | [p44] |
      | Force majeure | Either party may terminate after more than sixty days | [p48] |

      The data-processing agreement forms part of the contract [p31] and may add deadlines. I have not seen it.

      The notice period fails Golden Rule GR-003, under which we must be able to stop a renewal on three months' notice at most [p51050298]. That is the firm's position, not yet confirmed by a lawyer, and it does not move the deadline. If the contract is still unsigned, I would renegotiate it.
  - name: en-counter
    language: en
    document: software-subscription.en.pdf
    request: We are the customer. Draft a counter-proposal for clauses 3.4 and 4.1, with the current text next to the new one, and add a new clause on service credits.
    answer: |-
      I propose fixed fees with capped indexation, one-year renewals on three months' notice, and credits for missed availability. The new figures are my opening positions.

      | Clause | Current text | Proposed text |
      |---|---|---|
      | 3.4, fee rises | “The Supplier may raise the fees at any time, at its sole discretion, by notice on its website.” [p22] | The fees are fixed for the first three Contract Years. The Supplier may then adjust them once per Contract Year, on four months' written notice, by no more than 80% of the change over the preceding twelve months in the Agoria reference wage cost index, and never by more than 3%. Any other change requires both parties' written agreement. |
      | 3.4, exit | “The Customer may not terminate this Agreement on account of such a rise.” [p23] | Within sixty days of notice of a rise, the Customer may terminate this Agreement, without compensation, with effect from the date on which the rise would apply. Clause 4.3 does not apply. |
      | 4.1, term | “This Agreement runs for three years from the Start Date.” [p25] | Unchanged. |
      | 4.1, renewal | “It then renews automatically for further periods of three years, unless the Customer gives notice by registered letter at least twelve months before the end of the current period.” [p26] | It then renews automatically for further periods of one year, unless the Customer gives notice by registered letter or e-mail at least three months before the end of the current period. No compensation is due for non-renewal. |

      **New clause on service credits**

      The contract promises 99.5% monthly availability [p13], but attaches no specific remedy to it.

      ```
      2.4 Service credits

      (a) Within ten days after each calendar month, the Supplier shall report the availability of the Service, measured under clause 2.2.

      (b) If availability is below 99.5%, the Supplier shall credit the Customer with the following share of the monthly fee, being one twelfth of the fee for the Contract Year:
          (i)   5%, if availability is at least 99.0%;
          (ii)  10%, if it is below 99.0% but at least 98.0%;
          (iii) 25%, if it is below 98.0%.

      (c) Credits are deducted automatically from the next invoice or, if there is none, paid within thirty days.

      (d) Credits are a price reduction. They do not limit the Customer's other remedies and do not count towards the limit in clause 8.1.

      (e) If availability is below 99.5% in three months out of any twelve, or below 95% in any month, the Customer may terminate this Agreement by written notice, without compensation. Clause 4.3 does not apply, and the Supplier shall refund fees paid for the period after termination.
      ```

      **For us only: do not forward**

      - At today's fee, I calculate the credits at EUR 400, EUR 800 and EUR 2,000 a month.
      - From memory, a right to change the price without a valid reason is presumed unfair (art. VI.91/5, 1° of the Code of Economic Law). Check that the index I chose reflects the Supplier's real costs, as Belgian law restricts indexation clauses.
      - I would also reopen clause 4.3, which charges all remaining fees plus 50% on early exit [p28]. Golden Rule GR-004 caps penalties that we owe at 10% of the yearly fees or of the unpaid sum, and has no objection to credits owed to us [p50584026]. A lawyer has not yet confirmed it.
      - I can see only the title of GR-003, on unilateral changes and renewal. Ask for it by its id to check this draft against it.
  - name: en-translate
    language: en
    document: hosting-contract.fr.pdf
    request: What does article 12 say? Put it in English for our CFO and explain "faute lourde".
    answer: |-
      Article 12 caps the Provider's liability at one month's fee, even for gross negligence, and excludes indirect loss. The Customer's liability for its users is unlimited.

      **In English**

      > The Provider's liability, for all causes combined, is limited to the amount of one monthly fee, even in the event of gross negligence. [p69]

      > The Provider is not liable for indirect damage, such as loss of turnover, customers or files. [p70]

      > The Customer is liable without limit for any damage caused by its users. [p71]

      **"Faute lourde"** is roughly gross negligence: a fault that is not deliberate, but so serious that it is inexcusable for a professional. An example might be running no backups for months despite alerts. It sits between ordinary carelessness and intentional wrongdoing. The contract does not define it, so a court would decide on the facts.

      **For the CFO**, assuming that we are the Customer:

      - The monthly fee is EUR 4,800 excluding VAT [p40], so that is the most we would recover under this clause. Lost files would give us nothing, although the Provider must make nightly backups [p20].
      - The cap is open to challenge. Belgian law applies [p89], and between businesses it presumes a clause unfair if it frees a party from liability for gross negligence or for failing in its essential obligations (art. VI.91/5, 6° of the Code of Economic Law, from memory). The Provider can try to rebut that, and argue that a cap is not an exclusion.
      - It fails our Golden Rule GR-001 (Liability cap), which requires a cap for each party of at least twelve months of fees, with no limit for fraud, intentional or gross fault, death or personal injury [p84747539].

      By my calculation, twelve months of fees would be EUR 57,600.
  - name: en-mutual
    language: en
    document: consulting-agreement.en.md
    request: Please check whether the confidentiality and liability clauses are mutual, and whether English law lets them exclude gross negligence
    answer: |-
      **Neither clause is mutual: both favour the Consultant.** English law allows gross negligence to be excluded in principle, but I doubt that an exclusion this wide would hold.

      **Mutuality**

      - **Confidentiality.** Only the Customer is bound, for one year after the Agreement ends [p18]. The wording does not expressly cover the term itself. The Consultant has no express duty, although it gets access to the Customer's sites, records and staff [p7].
      - **Liability.** The Consultant excludes all loss, including from its gross negligence [p20]. Nothing limits the Customer's liability.

      **English law**

      The Agreement chooses English law [p26] and the London courts [p27]. What follows is from memory, and needs an English solicitor's confirmation.

      - Gross negligence is not a separate legal category, and clear words can exclude it between businesses.
      - Liability for death or personal injury caused by negligence cannot be excluded (section 2(1) of the Unfair Contract Terms Act 1977). Nor can liability for a party's own fraud. The clause makes no exception for either.
      - For other loss caused by negligence, the exclusion must be reasonable, which the Consultant must prove (sections 2(2) and 11 of that Act). A total exclusion that leaves a paying client without a remedy is vulnerable, though courts are slower to interfere with terms negotiated between equals.
      - Those controls fall away if English law applies only because the parties chose it (section 27 of that Act). With a London consultant [p4], English law would probably apply anyway, but the work's links with Belgium leave room for argument.

      **The firm's position**

      The exclusion fails Golden Rule GR-001: each party should have a cap of at least twelve months of fees, and nothing may limit liability for fraud, intentional or gross fault, death or personal injury [p84747539]. The rule rests on Belgian law and is not yet confirmed by a lawyer.

      If we are the Customer, I would ask for mutual confidentiality and a mutual cap of at least the EUR 84,000 fee [p9], with those exceptions.
  - name: en-noncompete
    language: en
    request: What are the conditions for a valid non-compete clause for a white-collar employee in Belgium?
    answer: |-
      The clause is valid only if it is in writing, the employee earns above a statutory threshold, it is limited in activity, territory and time, and the employer pays compensation. This rests on art. 65 and 86 of the Employment Contracts Act of 3 July 1978, which I state from memory.

      **Conditions, on pain of nullity**

      1. **Writing**, in the language that the employment language rules require.
      2. **Similar activities** only, for a competitor or on the employee's own account.
      3. **Territory** limited to where the employee can really compete, and never beyond Belgium.
      4. **Duration** of at most 12 months from the end of the employment.
      5. **A single lump sum** of at least half the gross pay for the period of the restriction. The employer avoids it by waiving the clause within 15 days of the end of the contract.

      **Pay threshold, measured when the contract ends**

      | Gross annual pay | Effect |
      |---|---|
      | Up to about EUR 44,000 | The clause is deemed not to exist |
      | About EUR 44,000 to 88,000 | Valid only for functions designated by collective agreement |
      | Above about EUR 88,000 | Valid, unless a collective agreement excludes the function |

      These amounts are approximate. They are indexed every 1 January, so check the exact figures, which change tomorrow.

      **Even a valid clause has no effect** if the contract ends in its first six months, or later through dismissal without serious cause or resignation for the employer's serious cause.

      **On breach**, the employee repays the lump sum and owes the same amount again. A court may reduce that, or award more for proven loss.

      **Two special regimes**

      - A company with international activities or its own research department may use a derogating clause, which can go beyond Belgium and beyond 12 months (art. 86, § 2 of the Employment Contracts Act).
      - Sales representatives have their own rules, with no mandatory lump sum (art. 104 to 106 of the Employment Contracts Act).

      The firm's Golden Rule GR-012, for contracts generally, also requires limits on activity and territory and a maximum of twelve months [p75323976]. It is an internal position, not yet confirmed by a lawyer, and meeting it is not enough for an employee.
  - name: en-breach
    language: en
    request: Our payroll provider lost a laptop with employee data yesterday. What do we have to do under the GDPR, and by when?
    answer: |-
      **Notify the Belgian Data Protection Authority without undue delay, and within 72 hours of becoming aware of the breach**, unless it is unlikely to put employees at risk. If the provider told you yesterday, that means **Saturday 2 January 2027**, at the same hour; if today, Sunday 3 January. New Year's Day and the weekend count, so I would file today.

      I assume that you are the controller and the provider is your processor. The GDPR articles below are from memory.

      | When | What | Basis |
      |---|---|---|
      | Now | Get the facts in writing: which data, how many people, encryption, backups. Have the laptop wiped remotely and its credentials revoked. | art. 28(3)(f) and art. 33(2) GDPR |
      | Now | Involve your DPO, if you have one, and assess the risk. | art. 38(1) GDPR |
      | Within 72 hours | Notify the authority: nature and scale of the breach, contact point, likely consequences and measures taken. You can complete it in phases. | art. 33 GDPR |
      | Without undue delay | Tell the employees in plain language if the risk is high, with advice on phishing and identity fraud. | art. 34 GDPR |
      | In every case | Record the breach, and your reasons if you do not notify. | art. 33(5) GDPR |

      **The provider's duty.** Our rule DPA-07 (Breach notice), which applies when we are the controller, requires the processor to report without undue delay and within 48 hours at most [p99848441]. That is the firm's position, not a statutory limit. I have not seen your processing agreement, so check its deadline and who bears the costs.

      **Was the laptop encrypted?** With strong encryption, an uncompromised key and a backup, recording the breach may be enough. Without it, salaries, bank details and national register numbers probably mean a high risk, so tell both the authority and the employees. If the provider cannot confirm this in time, notify anyway.
  - name: en-demand
    language: en
    request: Write a formal notice of default to a customer who has not paid invoice 2026-118 of EUR 12,400, due on 15 October 2026. Belgian law, B2B.
    answer: |-
      Here is the notice, with the blanks in square brackets. I have not seen the contract or your terms, so it claims the statutory interest and recovery fee. The eight-day deadline is my proposal.

      ```
      [Company name, address and enterprise number]

      By registered post and by e-mail

      [Customer name]
      [Registered office and enterprise number]

      [Place], 31 December 2026

      Formal notice of default: invoice 2026-118

      Dear Sir or Madam,

      Our invoice 2026-118 of [invoice date], for EUR 12,400, relating to [goods or services], fell due on 15 October 2026. It remains unpaid.

      We hereby give you formal notice of default under article 5.231 of the Civil Code, and require you to pay:

      1. the principal of EUR 12,400;
      2. late-payment interest from 16 October 2026 until payment in full, at the rate provided by article 5 of the Act of 2 August 2002 on late payment in commercial transactions, amounting to EUR [interest] at the date of this letter; and
      3. the fixed recovery fee of EUR 40 under article 6 of that Act.

      The total due today is EUR 12,440 plus that interest, that is EUR [total].

      Payment must reach account [IBAN], with the reference 2026-118, within eight calendar days of your receipt of this letter.

      Failing that, we may, without further notice, start the procedure for the recovery of undisputed debts through a bailiff or bring proceedings before the competent court. We will then also claim further interest, reasonable recovery costs and legal costs.

      If you have already paid, please send us proof. If you dispute the invoice, please give us your reasons in writing within the same period.

      All our rights are reserved.

      Yours faithfully,

      [Name, title and signature]

      Enclosure: copy of invoice 2026-118
      ```

      **Before sending**

      - **Interest.** The rate is set every six months, and I could not check it. To 31 December, it is EUR 12,400 × the rate for the second half of 2026 × 77/365. A new period starts tomorrow.
      - **Your terms.** If they validly set their own interest rate or a damages clause, adapt items 2 and 3. Check too for a required cure period.
      - **Sources.** The articles and the EUR 40 fee are from memory.
  - name: en-policy
    language: en
    document: telework-policy.en.md
    request: Summarise this policy for the works council in five points, and say which ones are against the law.
    answer: |-
      **In my view, points 1, 2 and 4 are against the law, and so is part of point 3.** The law below is from memory, so have it checked before this goes to the works council.

      1. **Telework can be imposed: unlawful.** Management may require up to three days a week [p5]. Regular telework must be voluntary, and agreed in writing with each employee (art. 5 and 6 of collective agreement no. 85). The policy mentions no such agreement.

      2. **Employees supply their own computer and internet [p7]: unlawful.** For regular telework, the employer provides the equipment and pays for the connection. If employees use their own equipment, it must cover the related costs (art. 9 of collective agreement no. 85).

      3. **Working time: partly unlawful.** The 38-hour week, at home as in the office [p9], is fine. Staying reachable in the evening and at weekends [p10], with no limit or pay, conflicts with the right to disconnect, which employers with 20 or more workers must arrange (art. 16 and 17 of the Act of 26 March 2018 on economic growth and social cohesion).

      4. **The camera stays on at all times [p12]: unlawful.** Cameras may not be used permanently to monitor work (art. 6 of collective agreement no. 68). In someone's home, this is also a disproportionate intrusion on privacy (art. 5 and 6 GDPR; art. 8 ECHR).

      5. **Commuting: nothing unlawful on its face.** Cyclists get EUR 0.27 a kilometre [p14], and train season tickets are refunded in full [p15]. The minimum bicycle rate depends on your joint committee, which the policy does not name, and I could not check the current figure.

      **For you, not the council:** the policy is in English, but an employer in Leuven [p4] must issue staff documents in Dutch (Flemish Language Decree of 19 July 1973). The firm also has rules on these points (HR-01, HR-02, HR-03, HR-06, HR-09, CP200-01 and CP100-01). I see only their titles, and you can ask for them by id.
  - name: en-skill-nda
    language: en
    document: nda.en.md
    request: Is this NDA acceptable? We are Model Foods and will both disclose and receive. Use the NDA triage.
    answer: |-
      **Not as drafted. I propose the class Escalate**, because we could owe EUR 100,000 per breach [p12] and it contains a two-year hiring ban [p14]. It is also one-way: nothing that Model Foods discloses is protected [p2] [p6].

      The rules cited below are internal, and not yet confirmed by a lawyer.

      **1. Penalty.** It is due for any breach, on top of damages and without a cap [p12]. NDA-09 requires a proportionate penalty when we receive [p34399750]. Replace clause 4.1:

      ```
      A party that breaches this Agreement is liable for the proven loss.
      ```

      **2. Hiring ban.** It binds only us, covers every employee, even one who applies unprompted, and has no stated starting point [p14]. That is too wide under the same rule. Replace clause 5.1:

      ```
      Nothing in this Agreement restricts either party's business or hiring.
      ```

      **3. Mutuality.** GR-010 requires both parties to be bound [p96136073]. Remove the fixed labels from the parties' names and add a new clause:

      ```
      Each party is the "Discloser" of the information that it gives and the "Recipient" of the information that it receives. This Agreement covers information in any form, including oral information, whether marked or not.
      ```

      **4. Exceptions.** Only public information is excluded [p7], where NDA-03 requires four exceptions [p48195815]. Replace clause 2.2:

      ```
      That duty does not cover information that is public through no fault of the Recipient, that it already knew, that it lawfully received from a third party, or that it developed independently.
      ```

      **5. Permitted disclosure: not found.** We could not tell advisers (NDA-04 [p31321945]), and there is no exception for a court order (NDA-05 [p33035609]) or whistleblowing. New clause:

      ```
      The Recipient may share the information only with staff, group companies and advisers who need it for the Purpose and are bound by equivalent duties. It may disclose what the law or a court requires, after telling the Discloser if it lawfully can. Nothing in this Agreement prevents a report protected by whistleblowing law.
      ```

      Group companies are my addition: NDA-04 names only staff and advisers.

      **6. Duration.** The duties last ten years from signature [p9], with no separate term for the agreement and nothing on trade secrets. NDA-06 asks for at least three years after the end when we disclose [p36261329], and at most five when we receive [p79851453]. I propose, for clause 3.1:

      ```
      This Agreement runs for two years from signature. The duties of secrecy and restricted use continue for three years after it ends. Trade secrets stay protected for as long as they are secret.
      ```

      **7. Return.** We have five days, and may keep nothing [p10]. NDA-07 requires an exception for legal copies and backups when we receive [p35758448]. I propose, for clause 3.2:

      ```
      The Recipient shall return or destroy the information within thirty days of a request, except for copies that the law requires and routine backups, which stay confidential.
      ```

      **8. No-licence clause: not found.** NDA-08 calls for one [p74044245], and it matters for a joint packaging line. New clause:

      ```
      Disclosure grants no licence or other right in the information.
      ```

      **9. Law and courts.** German law and the Cologne courts [p16] are no ground for escalation, but depart from NDA-10 [p85818105]. I have not checked the clauses under German law. Replace clause 6.1:

      ```
      Belgian law applies. The courts of Brussels have exclusive jurisdiction.
      ```

      I would share nothing confidential until the NDA is mutual. A lawyer decides whether to sign.
  - name: en-skill-letter
    language: en
    document: software-subscription.en.pdf
    request: We are the customer. Write the negotiation letter to Sample Cloud on the price changes, the renewal, the termination penalty and the liability cap.
    answer: |-
      Here is the draft letter.

      ```
      Model Foods NV
      [Address], Ghent

      Sample Cloud BV
      Attn: [name]
      [Address], Antwerp

      [Date]

      Subject: draft Software Subscription Agreement

      Dear [name],

      We would like to conclude the draft Software Subscription Agreement, and propose four changes to get there.

      1. Price changes (clause 3.4)
      The fees can rise at any time while we remain bound. As we need a predictable budget, we propose to replace the clause with:
      "The fees and terms may be changed only by written agreement of both parties."

      2. Renewal (clause 4.1)
      Unless we give notice twelve months ahead, we are committed for another three years. That is too early to judge our needs. We propose to replace the second sentence with:
      "It then renews for one Contract Year at a time. Either party may prevent a renewal, or end a renewed Agreement, by giving three months' written notice."

      3. Early termination (clause 4.3)
      Paying all remaining fees plus 50% makes leaving dearer than staying. Compensation should reflect your actual loss, so we propose:
      "If the Customer terminates during the initial term, other than under clause 4.2 or 9.1, it shall pay the fees up to the termination date and, as sole compensation, [percentage]% of the subscription fee for one Contract Year."

      4. Liability (clauses 8.1 and 8.2)
      Your liability is limited to one month's fees, even for gross negligence or wilful misconduct, while ours is unlimited. For a balanced and insurable arrangement, we propose to replace the second sentence of clause 8.1, and clause 8.2, with:
      "Each party's total liability under this Agreement is limited to the subscription fee for one Contract Year. Nothing in this Agreement limits liability for fraud, wilful misconduct, gross negligence, death or personal injury."

      Could we discuss these points in a call on [date]? Our comments remain subject to final review.

      Yours sincerely,

      [Name and title]
      Model Foods NV
      ```

      **For you only**

      - **Blanks:** addresses, addressee, dates, signatory and the termination percentage. GR-004 (Penalty clauses) caps what we may owe at 10% of the yearly fees [p50584026]. That would be EUR 9,600, so consider opening lower.
      - **Little room to concede:** the three months' notice is already the most that GR-003 (Unilateral changes, renewal and exit) allows us, though it permits price changes tied to a stated index [p51050298]. The twelve-month liability cap is the minimum under GR-001 (Liability cap) [p84747539].
      - **My additions:** renewal by one year at a time, and dropping our indemnity for third-party claims [p45]. Expect resistance on the latter.
      - **Past dealings:** the knowledge bases hold no documents, so I could not check what was accepted with Sample Cloud before.
  - name: en-writer-annex
    language: en
    request: 'Prepare a telework annex as a Word file for an accountant at Model Foods NV, Ghent: English contract, from 1 February 2027, Tuesdays and Thursdays at home, company laptop, EUR 150 a month. Leave blanks for the rest and do not ask me questions.'
    file: |
      # Telework annex to the employment contract

      Between **Model Foods NV**, with its registered office at [address], Ghent, enterprise number [number], represented by [name and title] (the "Employer"),

      and **[employee's name]**, residing at [address], employed as an accountant (the "Employee").

      This annex supplements the employment contract of [date]. It governs regular telework under national collective agreement no. 85, and applies from 1 February 2027 for [an indefinite period / a period ending on (date)]. The other terms of the employment contract are unchanged.

      ## 1. Voluntary telework

      Telework is voluntary for both the Employer and the Employee.

      ## 2. Frequency and days

      The Employee teleworks two days a week, on Tuesdays and Thursdays, and works the other working days at the Employer's premises. The parties may change a day by written agreement, including by e-mail.

      ## 3. Place

      The Employee teleworks at home, at [address]. Any other place requires the Employer's prior written agreement.

      ## 4. Reachability

      On telework days, the Employee can be reached from [time] to [time], within the usual working time and excluding breaks, by [telephone, e-mail or other means]. The Employee need not be reachable outside working time.

      ## 5. Equipment and technical support

      The Employer supplies, installs and maintains a company laptop and any other equipment needed for telework: [list, if any]. The equipment remains the Employer's property. The Employee takes reasonable care of it and returns it on request when the employment ends or it is no longer needed.

      Technical support can be called at [contact details], on [days and hours].

      ## 6. Costs

      The Employer bears the costs of the equipment and of the connections and communications used for telework.

      The Employer pays an allowance of EUR 150 a month, by transfer to the Employee's account on [payment date]. It covers [costs covered]. The internet connection is [included in this allowance / reimbursed separately at EUR (amount) a month]. The allowance reimburses costs and ceases when telework ends.

      ## 7. Return to the office

      Either party may end the telework on [notice period] written notice. The Employee then works at the Employer's premises at [address]. Ending the telework does not end the employment contract.

      ## 8. Working conditions

      The Employee has the same working conditions, workload and performance standards as comparable colleagues at the office, and the same rights to training, career development and collective representation.

      ## 9. Data security and equipment failure

      The Employee follows the Employer's data security rules [name of policy], uses the company laptop and the secure connection provided, and keeps financial and personal data out of the reach of others.

      The Employee immediately reports to [contact] any loss, theft, suspected data breach, equipment failure or other event that prevents work. Pay continues during a failure or force majeure. The Employer may provide replacement work or equipment, or ask the Employee to return temporarily to the office.

      ## Signatures

      Signed at [place] on [date, before telework starts], in two originals, each party having received one.

      | For the Employer | The Employee |
      |---|---|
      | [Name and title] | [Name] |
      | [Signature] | [Signature] |
    answer: |-
      I have prepared **telework-annex-model-foods.docx**. It must be signed before telework starts on 1 February 2027.

      **Blanks to fill in:** the parties' details and addresses, contract date, duration, hours and means of contact, other equipment, technical support, what the allowance covers and when it is paid, notice to return to the office, security policy and contact, and signatures.

      **Points to check**

      - **Language.** The annex is in English, like the contract. From memory, an employer whose place of business is in Ghent must use Dutch for employment documents, on pain of nullity (Flemish Language Decree of 19 July 1973). I recommend signing a Dutch version, with this one as a translation, and checking the contract too.
      - **Allowance.** The employer must pay for the connection under HR-03 [p95673306], so choose whether the EUR 150 includes it. I have not checked the current tax and social security ceilings: payroll should confirm them.
      - **Sources.** I found no company telework policy, as the knowledge bases are empty. The draft also follows HR-01 on the written agreement [p77025602] and HR-02 on voluntary telework and equal terms [p33870245]. All three rules were checked against a commentary rather than collective agreement no. 85 itself. Their date of effect is unchecked, and no lawyer has confirmed them.

      HR must check the draft, also against the sector's agreements.
  - name: fr-paiement
    language: fr
    document: hosting-contract.fr.pdf
    request: Le délai de paiement et l’intérêt de retard sont-ils conformes à la loi belge sur le retard de paiement ?
    answer: |-
      **Le délai de paiement n'est pas conforme. L'intérêt de 12 % est en principe valable.** Le contrat lie deux sociétés belges [p2] et relève du droit belge [p89]. Je cite la loi de mémoire.

      **Délai de paiement : deux problèmes**

      - **La durée.** Les factures sont payables dans les 90 jours qui suivent la fin du mois d'émission [p42]. En pratique, cela peut faire environ 120 jours. Or le maximum entre entreprises est de 60 jours civils. Une clause plus longue est réputée non écrite, et le délai légal de 30 jours s'applique (art. 4, § 1er, de la loi du 2 août 2002 concernant la lutte contre le retard de paiement).
      - **La date de réception.** Les factures sont réputées reçues le jour de leur date [p43], alors que la même disposition interdit de fixer cette date par contrat.

      Ces deux points enfreignent aussi notre règle GR-002 « Délai de paiement », qui vise les factures entre entreprises : 60 jours civils au plus, vérification comprise, sans date de réception convenue [p76741961].

      **Intérêt de retard**

      Le contrat prévoit 12 % l'an, de plein droit et sans mise en demeure [p44]. Les parties peuvent convenir d'un autre taux que le taux légal, qui est le taux directeur de la BCE majoré de huit points et arrondi au demi-point supérieur (art. 5 de la loi du 2 août 2002). Ce taux a varié entre 10,5 et 12,5 % environ de 2023 à 2025 ; je n'ai pas pu vérifier celui du semestre en cours. Une réduction pour taux manifestement déraisonnable (art. 5.88 du Code civil) me paraît donc peu probable.

      Le contrat ne dit rien de l'indemnité de recouvrement de 40 euros, qui reste due de plein droit (art. 6 de la loi du 2 août 2002).

      **En pratique**, le Client qui se fie au délai du contrat risque de devoir des intérêts dès l'expiration des 30 jours. Je propose de remplacer les articles 6.2 et 6.3 par notre formulation type :

      ```
      Les factures sont payables dans les trente jours civils de leur réception, vérification comprise. Tout retard porte intérêt au taux légal applicable aux transactions commerciales.
      ```

      Si nous sommes le Client, nous pouvons demander soixante jours au lieu de trente.
  - name: fr-imprevision
    language: fr
    document: hosting-contract.fr.pdf
    request: Peut-on valablement renoncer à l’imprévision comme le fait l’article 15 ? Que dit la jurisprudence ?
    answer: |-
      **Oui, en principe : l'art. 5.74 du Code civil est supplétif.** Cette renonciation-ci reste toutefois contestable, car elle est générale et ne pèse que sur le Client [p80]. Je cite la loi et la jurisprudence de mémoire.

      Le texte légal écarte la renégociation lorsque le débiteur a assumé le risque ou que le contrat l'exclut. L'article 15 fait les deux, et le droit belge s'applique [p89].

      **Comment la contester**

      - **Déséquilibre manifeste** (art. VI.91/3 du Code de droit économique). C'est le meilleur argument. Le Prestataire garde le bénéfice de l'imprévision et peut en plus modifier ses prix sans justification [p45]. Le Client, lui, est lié pour trois ans [p47] et doit, en cas de fin anticipée, les redevances restantes majorées de 25 % [p50].
      - **Transfert du risque économique sans contrepartie**, présumé abusif lorsque ce risque incombe normalement à l'autre partie (art. VI.91/5, 3° du Code de droit économique). Je ne vois pas de contrepartie dans le contrat, mais le Prestataire répondra que le Client ne garde que ses propres risques.
      - **Abus de droit** (art. 1.10 et 5.73 du Code civil), dans les cas extrêmes.

      La force majeure reste acquise aux deux Parties, mais suppose une exécution impossible [p76].

      **La jurisprudence**

      Je n'ai pas de base de jurisprudence ici et ne peux citer aucune décision vérifiée. Avant la réforme, les juges refusaient en règle de réviser un contrat pour imprévision, sauf par le détour de l'abus de droit ou en vente internationale. Le nouveau régime ne vaut que pour les contrats conclus depuis le 1er janvier 2023, et je ne connais pas de jurisprudence établie sur une renonciation unilatérale entre entreprises. Une recherche s'impose avant de s'en prévaloir.

      **Position interne**

      La clause est contraire à la Golden Rule GR-005, selon laquelle nos contrats n'écartent pas le droit de demander une renégociation [p24245098]. Cette règle, de gravité faible, n'est pas encore confirmée par un juriste. Si nous sommes le Client, je proposerais de remplacer l'article par :

      ```
      15.1 Si un changement imprévisible de circonstances, non imputable à une Partie, rend son exécution excessivement onéreuse, les Parties renégocient de bonne foi et poursuivent entre-temps l'exécution du Contrat. À défaut d'accord dans les soixante jours de la demande, chacune peut saisir le juge conformément à l'article 5.74 du Code civil.
      ```
  - name: fr-contre
    language: fr
    document: hosting-contract.fr.pdf
    request: Nous sommes le Client. Rédige une contre-proposition pour les articles 7.3 et 12, avec une position de repli.
    answer: |-
      Je propose de limiter l'indemnité de sortie au départ volontaire du Client et d'obtenir un plafond de responsabilité réciproque. Les montants sont mes propositions. Ne transmettez que les contre-propositions : les replis restent internes.

      ## Article 7.3

      Le texte actuel nous fait payer toutes les redevances restantes, majorées de 25 %, quelle que soit la cause de la fin du contrat [p50]. Il jouerait donc même si nous résilions pour faute du Prestataire [p49], et il contredit la sortie sans indemnité en cas de force majeure [p78]. Selon mon calcul, partir après un an coûterait 144 000 euros.

      **Contre-proposition**

      ```
      7.3 Le Client peut mettre fin au Contrat à tout moment, sans indemnité, moyennant un préavis écrit de trois mois. Quelle que soit la cause de la fin du Contrat, seules les redevances afférentes aux Services fournis jusqu'à cette date sont dues, et les sommes payées d'avance sont remboursées au prorata.
      ```

      **Repli**

      ```
      7.3 À partir du premier anniversaire du Contrat, le Client peut y mettre fin moyennant un préavis écrit de trois mois. Il verse alors, à l'exclusion de toute autre indemnité, une somme égale à trois redevances mensuelles, sans excéder les redevances restant à courir. Cette somme n'est pas due lorsque le Contrat prend fin à son échéance, en raison d'un manquement du Prestataire, en application de l'article 14.2 ou à la suite d'une modification des prix ou des conditions refusée par le Client.
      ```

      Ce repli coûterait au plus 14 400 euros, outre le préavis.

      ## Article 12

      Le Prestataire ne répond que d'une redevance mensuelle, même en cas de faute lourde [p69], soit 4 800 euros [p40]. La perte de fichiers est exclue [p70], alors qu'il assure les sauvegardes [p20]. Nous répondons sans limite de nos utilisateurs [p71].

      **Contre-proposition**

      ```
      12.1 La responsabilité de chaque Partie est limitée, par année contractuelle, à vingt-quatre redevances mensuelles.

      12.2 Aucune Partie ne répond des dommages indirects. La perte ou l'altération de fichiers, leurs frais de reconstitution et le coût raisonnable d'une solution de remplacement sont des dommages directs.

      12.3 Le Client répond des fautes de ses utilisateurs dans les limites du présent article.

      12.4 (nouveau) Aucune limitation ni exclusion ne s'applique en cas de dol, de faute intentionnelle ou lourde d'une Partie ou de ses auxiliaires, de décès ou de dommage corporel, ni en cas de violation des articles 10 ou 11.
      ```

      **Repli** (12.2 et 12.3 comme ci-dessus)

      ```
      12.1 La responsabilité de chaque Partie est limitée, par année contractuelle, à douze redevances mensuelles. Ce plafond est porté à trente-six redevances mensuelles en cas de violation des articles 10 ou 11.

      12.4 (nouveau) Aucune limitation ni exclusion ne s'applique en cas de dol, de faute intentionnelle ou lourde d'une Partie ou de ses auxiliaires, de décès ou de dommage corporel.
      ```

      Le plafond général passerait ainsi de 115 200 à 57 600 euros. Je ne céderais ni sur la faute lourde ni sur la restauration des fichiers.

      ## Nos arguments (textes cités de mémoire)

      - Une indemnité manifestement disproportionnée est présumée abusive (art. VI.91/5, 8° du Code de droit économique) et peut être réduite par le juge (art. 5.88, § 2 du Code civil).
      - L'exonération de la faute lourde ou des engagements essentiels est elle aussi présumée abusive (art. VI.91/5, 6° du Code de droit économique).

      **Avant l'envoi**, comparez ces chiffres à nos règles GR-001 (Limitation de responsabilité) et GR-004 (Clauses indemnitaires). Je n'en vois que le titre, et elles peuvent être plus strictes que mes replis : demandez-les par leur identifiant.
  - name: fr-rgpd
    language: fr
    document: hosting-contract.fr.pdf
    request: L’article 10 suffit-il au regard du RGPD ? Sinon, propose un nouvel article 10 complet.
    answer: |-
      **Non.** Le Prestataire traite des données pour le compte du Client [p61] : il est donc sous-traitant, et le simple engagement de respecter le RGPD [p62] ne suffit pas. Je cite le RGPD de mémoire.

      - **Mentions obligatoires.** Il manque l'essentiel de ce qu'impose l'art. 28, § 3 du RGPD : description du traitement, instructions, confidentialité du personnel, sécurité, assistance, effacement et audits. La confidentialité générale [p65] et la restitution des fichiers [p52] n'y répondent qu'en partie.
      - **Sous-traitants ultérieurs.** Le Prestataire les choisit sans informer le Client [p63], contrairement à l'art. 28, § 2 du RGPD.
      - **Transferts hors EEE.** Ils sont permis [p63] sans les garanties des art. 44 à 46 du RGPD.

      L'article ne respecte pas non plus la Golden Rule GR-008, qui exige de celui qui traite des données pour l'autre un contrat de sous-traitance écrit [p33681199]. Cette règle interne n'est pas encore confirmée par un juriste.

      Voici un nouvel article, rédigé du point de vue du Client. Les délais sont mes propositions.

      ```
      Article 10 – Données à caractère personnel

      10.1 Qualité des Parties. Le Client est responsable du traitement et le Prestataire sous-traitant, au sens du règlement (UE) 2016/679 (le « RGPD »). Le Client détermine les finalités et les moyens du traitement et veille à sa licéité.

      10.2 Description du traitement.
      a) Objet et finalité : fournir les Services, pour la gestion des ateliers, des stocks et des rendez-vous du Client.
      b) Nature : hébergement, sauvegarde, consultation pour la maintenance et l'assistance, migration, restitution et effacement.
      c) Durée : celle du Contrat et de la réversibilité prévue à l'article 8.
      d) Personnes concernées : les clients et le personnel du Client.
      e) Données : [identité, coordonnées, rendez-vous, historique des réparations, facturation, plannings, identifiants et journaux de connexion], à l'exclusion de toute catégorie particulière de données.

      10.3 Instructions. Le Prestataire ne traite les données que sur instruction documentée du Client, y compris pour les transferts, et jamais à ses propres fins. Si le droit de l'Union ou d'un État membre lui impose un traitement, il en informe le Client au préalable, sauf interdiction légale. Il l'avertit immédiatement si une instruction lui paraît contraire au droit de la protection des données.

      10.4 Confidentialité. Seules les personnes qui en ont besoin et sont tenues à la confidentialité accèdent aux données.

      10.5 Sécurité. Le Prestataire prend toutes les mesures requises par l'article 32 du RGPD, dont le chiffrement en transit et au repos, l'authentification multifacteur, la journalisation des accès, les sauvegardes prévues à l'article 3.1 et des tests réguliers de sécurité et de restauration.

      10.6 Sous-traitants ultérieurs. Le Prestataire ne recourt à aucun sous-traitant ultérieur sans l'autorisation écrite, spécifique et préalable du Client, demandée trente jours à l'avance. Sont autorisés à la signature : [nom, prestation, pays]. Il leur impose par contrat les mêmes obligations et répond pleinement de leur exécution.

      10.7 Transferts. Aucun transfert hors de l'Espace économique européen, accès à distance compris, n'a lieu sans l'accord écrit préalable du Client et sans une décision d'adéquation ou des garanties appropriées conformes au chapitre V du RGPD.

      10.8 Assistance. Le Prestataire transmet au Client, dans les trois Jours ouvrables, toute demande d'une personne concernée et l'aide à y donner suite. Il l'aide à respecter les articles 32 à 36 du RGPD. Cette assistance est comprise dans la redevance.

      10.9 Violations. Le Prestataire notifie au Client toute violation de données dans les meilleurs délais, et au plus tard vingt-quatre heures après en avoir pris connaissance. Il en précise, au besoin par étapes, la nature, les données et personnes touchées, les conséquences probables, les mesures prises et un point de contact.

      10.10 Sort des données. À la fin des Services, le Prestataire restitue ou supprime toutes les données, au choix du Client. Dans les trente jours de la restitution ou de la demande de suppression, il détruit toute copie, sauf conservation imposée par le droit de l'Union ou d'un État membre, et l'atteste par écrit.

      10.11 Audits. Le Prestataire tient le registre de ses traitements et fournit toutes les informations nécessaires pour démontrer le respect du présent article. Il permet les audits et inspections du Client ou de son auditeur et y contribue, moyennant un préavis de dix Jours ouvrables, sauf violation de données ou demande d'une autorité.

      10.12 Primauté. Le présent article prévaut sur toute autre stipulation et ne peut être modifié en vertu de l'article 6.4. Les limitations des articles 12.1 et 12.2 ne s'appliquent pas à sa violation.
      ```

      **À vérifier**

      - Complétez les crochets : le contrat ne précise ni les types de données ni les sous-traitants.
      - Le dernier paragraphe va au-delà du RGPD et sera sans doute négocié. Sans lui, le Prestataire pourrait modifier l'article seul [p45], et sa responsabilité resterait limitée à une redevance mensuelle [p69], perte de fichiers exclue [p70].
  - name: fr-traduction
    language: fr
    document: logistics-contract.nl.docx
    request: Que disent les articles 4.2 et 8.1 ? Donne-les-moi en français et dis-moi si c’est tenable.
    answer: |-
      **Aucun des deux ne me paraît tenable en l'état pour le Client** : la pénalité risque d'être réduite, et l'exclusivité d'être écartée. Mais le contrat choisit le **droit néerlandais** [p38] et le tribunal de Rotterdam [p39].

      **Article 4.2**

      > Si le Client n'atteint pas, au cours d'un trimestre, le volume annoncé, il paie une indemnité forfaitaire de 50.000 euros, quel que soit le dommage réel. [p22]

      **Article 8.1**

      > Pendant le contrat et cinq ans après celui-ci, le Client ne fait appel, nulle part dans le monde, à un prestataire de services concurrent, et ne crée pas lui-même d'activité concurrente. [p34]

      **Mon analyse** (textes légaux cités de mémoire)

      **La pénalité** est due au moindre écart, sur un volume que le Client annonce à titre de prévision [p13]. Selon mon calcul, elle peut atteindre 200 000 euros par an. Le plafond de responsabilité [p24] pourrait la limiter, mais le contrat ne le précise pas.

      - En droit néerlandais, le juge ne la réduit que si l'équité l'exige manifestement (art. 6:94 du Code civil néerlandais), et il le fait avec retenue.
      - En droit belge, elle est présumée abusive si elle est manifestement disproportionnée (art. VI.91/5, 8° du Code de droit économique), et réductible si elle est manifestement déraisonnable (art. 5.88, § 2 du Code civil).

      **L'exclusivité** peut se défendre pendant le contrat, mais guère après. Elle est mondiale, alors que les livraisons ne couvrent que la Belgique et les Pays-Bas [p5]. Elle priverait le Client de tout autre logisticien, voire de sa propre logistique, pendant cinq ans.

      - En droit néerlandais, on invoquerait la raison et l'équité (art. 6:248 du Code civil néerlandais).
      - En droit belge, elle heurte la liberté d'entreprendre (art. II.3 du Code de droit économique) et serait vraisemblablement annulée ou réduite.

      **Le droit belge peut-il jouer ?** Les deux parties ont leur siège en Belgique [p2] [p3]. Toutefois, les livraisons aux Pays-Bas rendent difficile de plaider une situation purement belge (art. 3, § 3 du règlement Rome I). Je ne compterais donc pas sur ces protections à Rotterdam, et je demanderais l'avis d'un avocat néerlandais.

      Sommes-nous bien le Client ? Si oui, je proposerais une indemnité proportionnelle au volume manquant, avec tolérance et plafond, et la suppression de l'exclusivité après le contrat. Je ne vois que le titre des règles internes GR-004 et GR-012 : tu peux me les demander par leur identifiant.
  - name: fr-resiliation
    language: fr
    document: hosting-contract.fr.pdf
    request: 'Rédige la lettre de mise en demeure au Prestataire : l’application est restée inaccessible pendant 19 heures le 3 décembre 2026 et personne n’a réagi avant le lendemain.'
    answer: |-
      Voici le projet, au nom du Client. Il repose d'abord sur le délai de prise en charge de deux heures [p29] [p30], qui est un engagement ferme. La disponibilité de 99,5 % n'est qu'un objectif que le Prestataire s'efforce d'atteindre [p27].

      ```
      Ateliers Modèle SRL
      [Adresse du siège], Liège

      Par recommandé avec accusé de réception

      Nuage Exemple SA
      [Adresse du siège], Namur

      Liège, le 31 décembre 2026

      Objet : mise en demeure – Contrat de services d'hébergement et de maintenance du [date] – Incident du 3 décembre 2026

      Madame, Monsieur,

      Le 3 décembre 2026, à partir de [heure], l'Application est restée inaccessible [à tous nos utilisateurs] pendant 19 heures. [Nous vous l'avons signalé à (heure), par (moyen).] Personne n'a réagi avant le lendemain, 4 décembre, à [heure].

      L'article 4.2, a), du Contrat vous impose de prendre en charge un tel Incident dans les deux heures, et l'article 3.1 d'assurer la surveillance de l'Application en continu. Vous avez manqué à ces obligations.

      Cette seule interruption ramène en outre la disponibilité de décembre à environ 97,4 %, alors que l'article 4.1 vous oblige à vous efforcer d'atteindre 99,5 %.

      Nous considérons ces faits comme un manquement grave au sens de l'article 7.2. Nous vous mettons en demeure :

      1. de nous remettre, dans les dix jours de la réception de la présente, un rapport sur les causes et la chronologie de l'Incident, avec les journaux de surveillance, en précisant si des données ont été perdues, altérées ou divulguées ;

      2. de mettre en place, dans les trente jours de la présente mise en demeure, les mesures garantissant la surveillance continue et le respect des délais de prise en charge, et de nous en fournir la preuve ;

      3. de nous remettre, avant le 10 janvier 2027, le relevé de disponibilité de décembre prévu à l'article 4.1 ;

      4. de nous confirmer, dans le même délai de trente jours, que vous réparerez notre dommage, évalué provisoirement à [montant] euros.

      Faute pour vous d'avoir remédié à ces manquements dans les trente jours, nous nous réservons le droit de mettre fin au Contrat à vos torts en application de l'article 7.2 et de réclamer des dommages et intérêts.

      Nous sommes disposés à vous rencontrer rapidement. La présente vaut invitation au règlement amiable visé à l'article 18.2.

      Elle vous est adressée sous réserve de tous nos droits, et ne vaut pas reconnaissance de la validité ou de l'applicabilité des articles 7.3, 12.1 et 12.2.

      Veuillez agréer, Madame, Monsieur, nos salutations distinguées.

      [Nom, qualité et signature]
      ```

      **Avant l'envoi (interne)**

      - **Faits à confirmer.** Le délai de deux heures suppose que tous les utilisateurs étaient touchés [p30] et que l'interruption n'était pas planifiée [p10]. Vérifiez aussi qu'aucune force majeure n'a été notifiée [p77]. Le Prestataire pourrait invoquer les horaires de l'assistance [p23], mais la surveillance est continue [p20].
      - **Calcul.** Le taux de 97,4 % est le mien : 19 heures d'arrêt sur 744.
      - **Ne résiliez pas sans avis.** Il faut un manquement grave non réparé dans les trente jours [p49], ce qui est discutable pour une panne unique et terminée. Surtout, toute fin anticipée, quelle qu'en soit la cause, met à charge du Client les redevances restantes majorées de 25 % [p50]. Cette clause me paraît contestable, d'où la réserve.
      - **Indemnisation.** Elle est plafonnée à une redevance mensuelle [p69], soit 4 800 euros hors TVA [p40], et la perte de chiffre d'affaires est exclue [p70]. Le plafond couvre même la faute lourde, ce qui est présumé abusif (art. VI.91/5, 6° du Code de droit économique, cité de mémoire).
      - **Adresse.** La lettre doit aller au siège du Prestataire [p87].
  - name: fr-cout
    language: fr
    document: hosting-contract.fr.pdf
    request: Combien ce contrat nous coûte-t-il sur sa durée initiale, et quel est le plafond de responsabilité en euros ? Compare avec ce qui se fait sur le marché.
    answer: |-
      **Le contrat coûte 172 800 euros hors TVA sur sa durée initiale, et la responsabilité du Prestataire est plafonnée à 4 800 euros.** Je suppose que nous sommes le Client.

      **Coût**

      La redevance est de 4 800 euros hors TVA par mois [p40], pour trois ans [p47]. Mon calcul : 36 × 4 800 = 172 800 euros, soit 57 600 euros par an.

      C'est un minimum :

      - les Développements sont facturés 850 euros hors TVA par jour [p41], et l'aide à la migration est payante [p53] ;
      - le Prestataire peut modifier ses prix à tout moment [p45] ;
      - une sortie anticipée coûte les redevances restantes, majorées de 25 % [p50] ;
      - sans préavis donné douze mois avant l'échéance, le contrat repart pour trois ans [p48].

      **Plafond**

      Il est d'une redevance mensuelle, toutes causes confondues, même en cas de faute lourde [p69]. Cela représente moins de 3 % du prix total.

      **Comparaison**

      Je n'ai pas de données de marché : la dernière colonne reflète ma connaissance générale de la pratique, non vérifiée. Pour juger le prix, il faudrait des offres concurrentes.

      | Point | Ce contrat | Pratique courante |
      |---|---|---|
      | Plafond du Prestataire | Une redevance mensuelle [p69] | Environ douze mois |
      | Faute lourde | Plafonnée [p69] | Hors plafond |
      | Perte de fichiers | Exclue [p70] | Frais de restauration souvent couverts |
      | Responsabilité du Client | Illimitée pour ses utilisateurs [p71] | Plafond souvent réciproque |

      Notre Golden Rule GR-001 « Limitation de responsabilité » exige, pour chaque partie, un plafond d'au moins douze mois de redevances, qui ne couvre ni le dol, ni la faute intentionnelle ou lourde, ni le décès ou le dommage corporel [p54614282]. Il faudrait donc demander **au moins 57 600 euros**.

      La limitation en cas de faute lourde risque en outre d'être présumée abusive (art. VI.91/5, 6° du Code de droit économique, cité de mémoire).
  - name: fr-camera
    language: fr
    document: telework-policy.fr.md
    request: A-t-on le droit d’imposer le télétravail et la caméra allumée ? Réécris les clauses qui posent problème.
    answer: |-
      **Non, dans les deux cas.**

      - **Télétravail imposé** [p5] : selon notre règle HR-02, qui vaut pour tous les télétravailleurs, il est volontaire et s'exerce aux mêmes conditions que sur site [p69463361].
      - **Caméra allumée en permanence** [p12] : notre règle HR-06, qui s'applique à l'employeur utilisant des caméras, interdit de filmer en permanence pour contrôler le travail [p22173080]. À domicile, c'est en outre à mon avis une atteinte disproportionnée à la vie privée (art. 8 de la CEDH, art. 5 et 6 du RGPD, cités de mémoire). L'accord de l'employé n'y changerait rien, car il ne serait guère libre.

      Ces règles résument les CCT n° 85 et n° 68. Elles ont été vérifiées dans un commentaire, pas dans les textes mêmes, et leur date d'effet n'a pas été vérifiée.

      **Article 1.2, texte proposé**

      ```
      1.2 Le télétravail est volontaire, tant pour l'employé que pour l'employeur. Il peut être convenu jusqu'à trois jours par semaine et fait l'objet, avant de commencer, d'une convention individuelle écrite. Le refus de télétravailler n'entraîne aucune sanction. Le télétravailleur bénéficie des mêmes droits en matière de conditions de travail que les travailleurs comparables occupés dans les locaux de l'employeur.
      ```

      **Article 4.1, texte proposé**

      ```
      4.1 La caméra de l'ordinateur n'est pas utilisée pour surveiller l'employé. Celui-ci peut être invité à l'activer lors d'une réunion en visioconférence, avec la faculté de masquer son arrière-plan. Le suivi du travail repose sur des objectifs convenus et des entretiens réguliers avec le responsable.
      ```

      **Deux autres clauses posent problème** (textes cités de mémoire)

      L'employé fournit son ordinateur et paie seul sa connexion [p7]. En télétravail régulier, l'équipement et ces frais incombent à l'employeur (art. 9 de la CCT n° 85).

      ```
      2.1 L'employeur fournit, installe et entretient l'équipement nécessaire au télétravail. Il prend en charge les frais de connexion et de communication liés à celui-ci, selon les modalités de la convention individuelle.
      ```

      L'obligation de rester joignable le soir et le week-end [p10] heurte le droit à la déconnexion, que les employeurs d'au moins 20 travailleurs doivent organiser (art. 16 et 17 de la loi du 26 mars 2018 relative au renforcement de la croissance économique et de la cohésion sociale). Je la remplacerais quel que soit l'effectif.

      ```
      3.2 L'employé est joignable pendant les périodes fixées dans sa convention individuelle, dans les limites de son horaire. En dehors de celui-ci, il a le droit de se déconnecter et ne subit aucun préjudice s'il ne répond pas.
      ```

      Je n'ai pas vérifié l'indemnité vélo [p14], dont le minimum dépend de votre commission paritaire. Je ne connais que le titre des règles CP200-01 et CP100-01, comme de HR-03 et HR-09 : vous pouvez les demander par leur identifiant.
  - name: fr-preavis
    language: fr
    request: Quel préavis dois-je donner à un employé entré en service le 1er mars 2019 que je licencie en janvier 2027 ? Et comment le notifier ?
    answer: |-
      **Le préavis est de 24 semaines**, à notifier par lettre recommandée ou par exploit d'huissier. Je cite la loi de mémoire : faites confirmer le calcul avant l'envoi.

      **Durée**

      L'ancienneté s'apprécie au moment où le préavis prend cours. En janvier ou février 2027, l'employé aura entre 7 et 8 ans d'ancienneté, soit 24 semaines (art. 37/2, § 1er, et art. 37/4 de la loi du 3 juillet 1978 relative aux contrats de travail). Si le préavis ne débute que le 1er mars 2027 ou plus tard, il passe à **27 semaines**. Je suppose un contrat à durée indéterminée, sans ancienneté reprise ni intérim préalable.

      **Notification** (art. 37, § 1er, et art. 37/1 de la loi du 3 juillet 1978)

      - L'écrit indique **le début et la durée** du préavis, à peine de nullité.
      - Le **recommandé** produit ses effets le troisième jour ouvrable après l'envoi, samedi compris. L'**exploit d'huissier** les produit le jour même. La remise en main propre n'est pas valable pour l'employeur.
      - Le préavis débute le **lundi qui suit** la semaine de la notification. Sauf jour férié, postez donc au plus tard le mercredi.
      - La langue dépend du siège d'exploitation : français en Wallonie, néerlandais en Flandre, langue du travailleur (français ou néerlandais) à Bruxelles.

      Par exemple, un recommandé posté le mercredi 6 janvier 2027 fait courir le préavis du lundi 11 janvier au dimanche 27 juin 2027. La maladie et les vacances annuelles le suspendent.

      Vous pouvez aussi rompre immédiatement, en payant une indemnité égale à 24 semaines de rémunération, avantages compris (art. 39 de la loi du 3 juillet 1978).

      **Avant d'envoyer**

      - Vérifiez qu'aucune **protection contre le licenciement** (grossesse, congé parental, crédit-temps, mandat syndical, plainte pour harcèlement…) ni procédure sectorielle ne s'applique.
      - Documentez les **motifs**. Selon la règle HR-08 « Motivation du licenciement », le travailleur licencié après six mois d'ancienneté peut les demander par recommandé, et l'employeur répond dans les deux mois [p97191814]. Cette règle repose sur la CCT n° 109 et a été vérifiée dans un commentaire, pas dans le texte même.
  - name: fr-clause
    language: fr
    request: Rédige une clause de force majeure et une clause d’imprévision équilibrées pour un contrat de fourniture de droit belge.
    answer: |-
      Voici deux nouvelles clauses réciproques, pour un contrat entre entreprises. La première vise l'exécution devenue impossible, la seconde l'exécution devenue excessivement onéreuse. Les délais sont des propositions, à adapter au cycle de livraison.

      ```
      Article [X] – Force majeure

      1. Aucune Partie ne répond d'un manquement causé par un événement échappant à son contrôle, qu'elle ne pouvait raisonnablement ni prévoir à la conclusion du Contrat ni surmonter, et qui rend l'exécution impossible.

      2. Ne constitue pas un cas de force majeure l'événement qui rend l'exécution seulement plus difficile ou plus coûteuse. La défaillance d'un fournisseur ou d'un sous-traitant n'en est un que si elle résulte elle-même d'un tel événement et qu'aucune solution de remplacement raisonnable n'existe.

      3. La Partie empêchée avertit l'autre par écrit sans délai, et au plus tard cinq jours ouvrables après avoir eu connaissance de l'événement. Elle en précise la nature, les effets et la durée probable, prend les mesures raisonnables pour en limiter les conséquences et reprend l'exécution dès que possible.

      4. Les obligations affectées et les obligations corrélatives de l'autre Partie sont suspendues pendant l'empêchement. Les produits déjà livrés restent à payer. L'Acheteur peut entre-temps s'approvisionner auprès de tiers, et ses engagements de volume sont réduits en proportion.

      5. Si l'empêchement est définitif ou dure plus de soixante jours, chaque Partie peut résilier le Contrat, ou les commandes affectées, par lettre recommandée et sans indemnité. Les acomptes relatifs aux produits non livrés sont remboursés dans les trente jours.
      ```

      ```
      Article [Y] – Imprévision

      1. Chaque Partie peut demander la renégociation du Contrat lorsqu'un changement de circonstances :
         a) était imprévisible lors de sa conclusion ;
         b) ne lui est pas imputable et ne relève pas d'un risque qu'elle a assumé ; et
         c) rend son exécution excessivement onéreuse, au point qu'on ne puisse raisonnablement l'exiger.

      2. Les variations de coûts déjà compensées par une formule de révision des prix ne sont pas prises en compte.

      3. La demande est écrite, motivée et accompagnée de justificatifs. Les Parties se réunissent dans les quinze jours de sa réception et négocient de bonne foi.

      4. Les Parties poursuivent l'exécution du Contrat pendant la renégociation et l'éventuelle procédure.

      5. À défaut d'accord dans les quarante-cinq jours de la réception de la demande, chaque Partie peut demander au juge d'adapter le Contrat ou d'y mettre fin en tout ou en partie, conformément à l'article 5.74 du Code civil.

      6. Si le changement de circonstances cesse, les conditions initiales s'appliquent de nouveau pour l'avenir.
      ```

      **Base légale (de mémoire).** La force majeure est régie par l'art. 5.226 du Code civil, et l'imprévision par l'art. 5.74 du Code civil, qui est supplétif. Ces textes valent pour les contrats conclus depuis le 1er janvier 2023.

      **Règles internes.** Les clauses suivent deux Golden Rules applicables à nos contrats, non encore confirmées par un juriste :

      - GR-006 : la force majeure protège les deux parties et suppose une véritable impossibilité [p45319614].
      - GR-005 : le droit de demander une renégociation n'est pas écarté [p24245098].

      Sommes-nous le fournisseur ou l'acheteur ? Le fournisseur voudra en général un seuil chiffré de hausse des coûts, et l'acheteur une sortie plus rapide.
  - name: fr-motif-grave
    language: fr
    request: Quelle est la différence entre le motif grave et le licenciement manifestement déraisonnable ?
    answer: |-
      Le **motif grave** est une faute qui permet de rompre le contrat sur-le-champ, sans préavis ni indemnité. Le **licenciement manifestement déraisonnable** est un reproche fait à l'employeur : le licenciement reste acquis, mais il coûte une indemnité supplémentaire.

      Je cite de mémoire l'art. 35 de la loi du 3 juillet 1978 relative aux contrats de travail et les art. 8 à 10 de la CCT n° 109.

      | | Motif grave | Licenciement manifestement déraisonnable |
      |---|---|---|
      | Qui l'invoque | L'employeur ou le travailleur | Le travailleur |
      | Critère | Faute rendant toute collaboration immédiatement et définitivement impossible | Motifs sans lien avec l'aptitude, la conduite ou les nécessités de l'entreprise, et décision qu'un employeur normal et raisonnable n'aurait jamais prise |
      | Champ | Tout contrat de travail | En principe, CDI du secteur privé, après six mois |
      | Délais | Congé dans les 3 jours ouvrables de la connaissance des faits, motifs dans les 3 jours ouvrables suivants | Action dans l'année de la fin du contrat |
      | Preuve | À charge de celui qui l'invoque | Partagée ; plus lourde pour l'employeur qui n'a pas répondu à la demande de motifs |
      | Contrôle du juge | Complet | Marginal |
      | Enjeu | Indemnité de préavis si le motif est rejeté ou tardif | 3 à 17 semaines de rémunération, en plus du préavis |

      Un motif grave rejeté ne rend pas automatiquement le licenciement manifestement déraisonnable : une faute trop légère pour une rupture immédiate peut justifier un licenciement ordinaire. Si les faits ne sont pas établis, les deux indemnités peuvent se cumuler.

      **Deux règles internes s'y rapportent**, non encore confirmées par un juriste :

      - **HR-08** : le travailleur licencié après six mois d'ancienneté peut demander les motifs par recommandé, et l'employeur répond dans les deux mois [p97191814]. Elle a été vérifiée dans un commentaire, pas dans le texte même.
      - **HR-13** : le règlement de travail de l'employeur doit indiquer les motifs graves [p48531355]. Sa date d'effet n'a pas été vérifiée.

      La liste du règlement de travail ne lie pas le juge.
  - name: fr-skill-teletravail
    language: fr
    document: telework-policy.fr.md
    request: 'Prépare l’avenant de télétravail d’une employée comptable d’Ateliers Modèle SRL : contrat en français, dès le 1er février 2027, lundi et vendredi à domicile, portable fourni, 140 euros par mois. Laisse des blancs pour le reste, sans me poser de questions.'
    answer: |-
      Voici le projet d'avenant, à signer **avant le 1er février 2027**. Les blancs sont entre crochets.

      ```
      AVENANT AU CONTRAT DE TRAVAIL : TÉLÉTRAVAIL RÉGULIER

      Entre Ateliers Modèle SRL, [adresse du siège], numéro d'entreprise [numéro], représentée par [nom et fonction], ci-après « l'Employeur »,

      et Madame [nom et prénom], domiciliée à [adresse], employée comptable, ci-après « l'Employée ».

      Le présent avenant complète le contrat de travail du [date], conformément à la CCT n° 85. Il prend effet le 1er février 2027, pour une durée [indéterminée / déterminée, jusqu'au …].

      Article 1. Caractère volontaire
      Le télétravail est volontaire, tant pour l'Employée que pour l'Employeur.

      Article 2. Fréquence
      L'Employée télétravaille deux jours par semaine, le lundi et le vendredi. Les autres jours de travail, elle est occupée à [lieu de travail habituel].

      Article 3. Lieu
      Le télétravail s'effectue au domicile de l'Employée, à [adresse]. Tout autre lieu fait l'objet d'un accord écrit.

      Article 4. Joignabilité
      L'Employée est joignable de [heure] à [heure], dans les limites de son horaire habituel, par [moyens de communication]. Elle n'est pas tenue de l'être en dehors de cet horaire.

      Article 5. Équipement et support
      L'Employeur fournit, installe et entretient un ordinateur portable et les autres équipements nécessaires : [liste]. Le support technique est accessible [jours et heures] via [coordonnées].

      Article 6. Frais
      L'Employeur verse une indemnité forfaitaire de 140 euros par mois pour les frais de télétravail, payée [date et mode de paiement]. Il prend en charge les coûts de connexion et de communication liés au télétravail, qui sont [compris dans cette indemnité / remboursés en sus, selon les modalités suivantes : …].

      Article 7. Retour dans les locaux
      Chaque partie peut mettre fin au télétravail par écrit, moyennant un délai de [durée]. L'Employée reprend alors l'ensemble de ses prestations dans les locaux de l'Employeur, et l'indemnité cesse d'être due. Le contrat de travail se poursuit.

      Article 8. Égalité de traitement
      L'Employée bénéficie des mêmes conditions de travail que ses collègues comparables occupés dans les locaux. Sa charge de travail est équivalente à la leur.

      Article 9. Sécurité des données et pannes
      L'Employeur prend les mesures nécessaires à la protection des données et en informe l'Employée. Celle-ci respecte ces consignes et empêche l'accès de tiers aux données comptables et personnelles. Elle signale immédiatement toute panne, perte, vol ou fuite de données à [contact]. En cas de panne, sa rémunération reste due ; l'Employeur peut prévoir des tâches de remplacement ou un retour temporaire au bureau.

      Article 10. Autres dispositions
      Les autres clauses du contrat de travail restent inchangées. Le présent avenant prévaut sur toute disposition contraire de la Politique de télétravail et de mobilité.

      Fait à [lieu], le [date], en deux exemplaires, chaque partie ayant reçu le sien.

      Pour l'Employeur : [nom et signature]
      L'Employée : [nom et signature]
      ```

      **L'avenant s'écarte de la politique jointe**, qui est à revoir sur quatre points :

      - Elle permet d'imposer le télétravail [p5], alors qu'il est volontaire selon HR-02 [p69463361].
      - Elle laisse l'ordinateur et la connexion à la charge de l'employé [p7], alors que HR-03 les met à celle de l'employeur [p84254185]. Elle ne prévoit pas non plus d'indemnité mensuelle.
      - Elle exige d'être joignable le soir et le week-end [p10], ce que je n'ai pas repris.
      - Elle impose la caméra en permanence [p12], ce que je n'ai pas repris non plus.

      L'avenant couvre les mentions que HR-01 exige pour chaque télétravailleur [p90672953]. Ces trois règles résument la CCT n° 85 ; elles ont été vérifiées dans un commentaire, pas dans le texte même, et leur date d'effet n'a pas été vérifiée. Les bases de connaissances ne contiennent aucun autre document.

      Je n'ai pas vérifié le traitement social et fiscal des 140 euros. Les RH doivent contrôler ce projet, y compris au regard des conventions sectorielles.
  - name: fr-writer-note
    language: fr
    document: hosting-contract.fr.pdf
    request: 'Fais rédiger par Writer une note Word d’une page pour la direction : les cinq plus grands risques de ce contrat pour nous, le Client, avec les citations et nos demandes.'
    file: |
      # Contrat d'hébergement : cinq points à renégocier

      Note interne à la direction d'Ateliers Modèle SRL, 31 décembre 2026

      **Nous recommandons de renégocier ces cinq points avec Nuage Exemple SA, le Prestataire.**

      ## 1. Indemnité de sortie

      Toute fin anticipée nous coûte les redevances restantes majorées de 25 %, même si le Prestataire est en faute [p50].

      **Notre calcul :** 144 000 euros pour une sortie après un an (24 × 4 800 × 1,25).

      **Demande :** rien en cas de faute du Prestataire ou de force majeure ; sinon, une indemnité proportionnée et plafonnée.

      ## 2. Responsabilité

      Le Prestataire nous doit au plus une redevance mensuelle, même en cas de faute lourde [p69], soit 4 800 euros [p40]. La perte de fichiers est exclue [p70]. Nous répondons sans limite de nos utilisateurs [p71].

      **Demande :** un plafond réciproque d'au moins douze mois (57 600 euros, notre calcul), hors fraude, faute intentionnelle ou lourde, décès et dommage corporel ; la restauration des fichiers couverte.

      ## 3. Prix et conditions

      Le Prestataire peut les modifier seul, à tout moment [p45]. Notre budget n'est pas garanti.

      **Demande :** l'accord écrit des deux Parties.

      ## 4. Reconduction

      Sans préavis donné douze mois avant l'échéance, le contrat repart pour trois ans [p48].

      **Notre calcul :** 172 800 euros hors TVA par période.

      **Demande :** un préavis de trois mois au plus.

      ## 5. Données personnelles

      Le Prestataire peut sous-traiter sans nous informer, même hors de l'Espace économique européen [p63]. Nous restons pourtant responsables des données de nos clients et de notre personnel.

      **Demande :** un accord de traitement conforme à l'art. 28 du RGPD, et notre autorisation préalable pour les sous-traitants et les transferts.

      *Les demandes 3 et 4 suivent notre règle interne GR-003 [p49631360], non encore confirmée par un juriste. Les autres sont des propositions à lui faire valider.*
    report: "J'ai rédigé **note-direction-hebergement.docx**, sans blanc à compléter : la recommandation, puis les cinq risques avec leurs citations, nos calculs et nos demandes (j'ai ajouté la faute intentionnelle et le décès aux exceptions au plafond). Je n'ai pu vérifier ni si le contrat est déjà signé, ni le texte du RGPD, ni si la note tient sur une page une fois les citations insérées. À signaler au juriste : les demandes 2 et 5, présentées comme des propositions, rejoignent aussi GR-001 [p54614282] et GR-008 [p33681199], non encore confirmées, et l'indemnité due pour toute cause [p50] contredit la sortie sans indemnité déjà prévue en cas de force majeure prolongée [p78]."
    answer: |-
      Writer a rédigé **note-direction-hebergement.docx**. La note recommande de renégocier les cinq risques que j'ai retenus : l'indemnité de sortie, la responsabilité, la modification unilatérale des prix, la reconduction et les données personnelles.

      **Avant de la transmettre**

      - **Faites valider les demandes par le juriste.** Celles sur les prix et la reconduction suivent la Golden Rule GR-003, applicable à nos contrats [p49631360]. Selon Writer, celles sur la responsabilité et les données rejoignent GR-001 et GR-008. Ces règles ne sont pas encore confirmées, et la référence au RGPD n'a pas été vérifiée.
      - **Les montants d'exposition sont nos calculs**, par exemple 144 000 euros pour une sortie après un an.
      - **Une contradiction est à signaler.** L'indemnité est due quelle que soit la cause de la fin anticipée [p50], alors que la force majeure prolongée permet déjà de sortir sans indemnité [p78].
      - **Vérifiez la mise en page.** Writer n'a pas pu confirmer que la note tient sur une page avec les citations.

      J'ai laissé hors des cinq la non-sollicitation de trente-six mois [p82] et la renonciation à l'imprévision [p80], qui méritent aussi d'être négociées. J'ignore si le contrat est déjà signé : si oui, il faudra un avenant.
  - name: nl-schadebeding
    language: nl
    document: logistics-contract.nl.docx
    request: Is het schadebeding van 50.000 euro afdwingbaar? Maakt het uit of Belgisch of Nederlands recht geldt?
    answer: |-
      **Het beding is onder beide stelsels aanvechtbaar, maar het toepasselijke recht maakt veel uit.** Naar Belgisch recht houdt het waarschijnlijk niet volledig stand. Naar Nederlands recht, dat de overeenkomst kiest [p38], is het in beginsel afdwingbaar en matigt de rechter slechts bij uitzondering. Ik ga ervan uit dat wij de Klant zijn en noem de wetsartikelen uit het geheugen.

      **Het beding**

      De Klant betaalt 50.000 euro als hij in een kwartaal het gemelde volume niet haalt, ongeacht de werkelijke schade [p22]. Er is geen drempel: één pallet te weinig volstaat. Het gaat bovendien om verwachte volumes [p13], niet om een uitdrukkelijke afnameplicht. Volgens mijn berekening kan dat oplopen tot 200.000 euro per jaar. Of het algemene aansprakelijkheidsplafond [p24] ook hiervoor geldt, staat er niet uitdrukkelijk; ik vind dat verdedigbaar.

      | | Belgisch recht | Nederlands recht |
      |---|---|---|
      | Doel | Schade vergoeden | Mag ook aansporen tot nakoming |
      | Matiging | Als het beding kennelijk onredelijk is | Alleen als de billijkheid het klaarblijkelijk eist |
      | B2B-toets | Vermoed onrechtmatig bij kennelijke onevenredigheid | Geen vergelijkbare lijst |
      | Positie Klant | Vrij sterk | Zwakker |

      - **België:** de rechter kan matigen (art. 5.88, § 2 van het Burgerlijk Wetboek) of het beding nietig verklaren (art. VI.91/5, 8° en art. VI.91/6 van het Wetboek van economisch recht). De Dienstverlener kan tegenwerpen dat het een vergoeding voor gereserveerde capaciteit is, maar de tekst spreekt zelf van schadevergoeding.
      - **Nederland:** matiging berust op art. 6:94 van het Nederlands Burgerlijk Wetboek. Tussen ondernemingen zijn rechters terughoudend, al helpt het dat één bedrag geldt voor elk tekort, hoe klein ook. Laat dit bevestigen door een Nederlandse jurist.

      **Geldt het Belgisch recht toch?**

      Misschien. Beide partijen zijn in België gevestigd [p2] [p3]. In een zuiver Belgische situatie blijft dwingend Belgisch recht gelden (art. 3, lid 3 van de Rome I-verordening), maar hier wordt ook in Nederland geleverd [p5]. Of de B2B-regels bijzonder dwingend recht zijn (art. 9 van de Rome I-verordening), is betwist. Ik zou er niet op rekenen dat de rechtbank te Rotterdam [p39] ze toepast.

      **Voorstel**

      Als er nog onderhandeld kan worden: vraag een tolerantiemarge en een vergoeding naar verhouding van het tekort. Vraag ook Belgisch recht en een Belgische rechtbank, zoals onze Golden Rule GR-011 voor onze overeenkomsten vereist [p23711480]. Van GR-004 (Schadebedingen) ken ik alleen de titel; u kunt die regel opvragen.
  - name: nl-overmacht
    language: nl
    document: logistics-contract.nl.docx
    request: Wij zijn de Klant. Schrijf een tegenvoorstel voor artikel 3.3 en artikel 6, en leg kort uit waarom.
    answer: |-
      Ik stel voor de eenzijdige prijswijziging te schrappen en overmacht wederzijds te maken, zonder de gewone bedrijfsrisico's. De termijnen zijn mijn voorstel.

      ## Artikel 3.3: prijzen

      ```
      3.3 Prijzen en voorwaarden kunnen alleen met schriftelijk akkoord van beide partijen worden gewijzigd.
      ```

      **Waarom:** de Dienstverlener mag de prijzen nu op elk ogenblik en zonder reden wijzigen [p19], terwijl wij twee jaar vastzitten [p21]. Onze Golden Rule GR-003 laat geen van beide partijen eenzijdig wijzigen zonder een geldige reden die de overeenkomst noemt, zoals een index [p34914858].

      Als terugvalpositie kunnen we dus een indexering aanvaarden:

      ```
      3.3 De prijzen kunnen eenmaal per jaar, op de verjaardag van de overeenkomst, voor ten hoogste 80% worden aangepast aan de stijging of daling van [index die de werkelijke kosten weerspiegelt]. De aanpassing wordt twee maanden vooraf schriftelijk gemeld, met de berekening. Elke andere wijziging vereist het schriftelijke akkoord van beide partijen.
      ```

      ## Artikel 6: overmacht

      ```
      6.1 Geen partij is aansprakelijk voor zover nakoming onmogelijk is door een gebeurtenis buiten haar controle, die zij redelijkerwijs niet kon voorzien of vermijden. Personeelstekort, files en stijgingen van brandstofprijzen of andere kosten zijn geen overmacht.

      6.2 (nieuw) De getroffen partij meldt de overmacht schriftelijk binnen twee werkdagen en beperkt de gevolgen zoveel mogelijk.

      6.3 (nieuw) Tijdens de overmacht betaalt de Klant niet voor niet-geleverde diensten, is artikel 4.2 niet van toepassing en mag hij, in afwijking van artikel 8.1, zijn goederen ophalen en een derde inschakelen.

      6.4 (nieuw) Duurt de overmacht langer dan dertig dagen, dan kan elke partij de overeenkomst schriftelijk en zonder vergoeding beëindigen.
      ```

      **Waarom:** het beding beschermt nu alleen de Dienstverlener [p28] en dekt personeelstekort, files en duurdere brandstof [p29]. Dat zijn zijn normale bedrijfsrisico's. Intussen blijven wij gebonden aan de volumeboete [p22] en de exclusiviteit [p34]. Van onze regel GR-006 (Overmacht) ken ik alleen de titel; vraag die op om deze tekst eraan te toetsen.

      **Let op:** naar Belgisch recht zou het prijsbeding, en wellicht ook het overmachtsbeding, vermoed worden onrechtmatig te zijn (art. VI.91/5, 1° en 3° van het Wetboek van economisch recht, uit het geheugen). De overeenkomst kiest echter Nederlands recht [p38] en de rechtbank te Rotterdam [p39], zodat dat argument onzeker is. Ik zou daarom ook Belgisch recht en een Belgische rechtbank vragen.
  - name: nl-opzeg
    language: nl
    document: logistics-contract.nl.docx
    request: De overeenkomst is ingegaan op 1 april 2026. Tegen wanneer moeten we opzeggen? Stel ook de opzegbrief op.
    answer: |-
      **Uiterlijk op 30 juni 2027, per aangetekende brief.** Zorg dat de brief dan al ontvangen is.

      De overeenkomst geldt voor twee jaar en wordt met twee jaar verlengd, tenzij een partij negen maanden vóór de vervaldag opzegt [p21].

      Gerekend vanaf uw startdatum, 1 april 2026, loopt ze tot en met 31 maart 2028. Negen maanden terug geeft woensdag 30 juni 2027. Mist u die datum, dan bent u gebonden tot en met 31 maart 2030. Het contract zegt niet of de verzending of de ontvangst telt, dus ik zou uiterlijk eind mei 2027 versturen.

      In de brief ga ik ervan uit dat wij de Klant zijn.

      ```
      Proefmeubel BV
      [Adres van de zetel], Kortrijk

      Aangetekend met ontvangstbewijs

      Voorbeeld Logistiek NV
      [Adres van de zetel], Antwerpen

      Kortrijk, [datum]

      Betreft: opzegging van de raamovereenkomst voor logistieke diensten

      Geachte mevrouw, geachte heer,

      Hierbij zeggen wij de raamovereenkomst voor logistieke diensten, ingegaan op 1 april 2026, op overeenkomstig artikel 4.1, met inachtneming van de termijn van negen maanden.

      De overeenkomst wordt dus niet verlengd en eindigt op de eerste vervaldag, 31 maart 2028.

      Wij vragen u de ontvangst van deze brief en de einddatum binnen veertien dagen schriftelijk te bevestigen. De opzegging hangt niet van die bevestiging af.

      Graag maken wij tijdig afspraken over de eindtelling en de teruggave van onze goederen, de lopende bestellingen en retourzendingen, en de teruggave of verwijdering van de persoonsgegevens.

      Deze brief wordt verstuurd onder voorbehoud van al onze rechten, en houdt geen erkenning in van de geldigheid of afdwingbaarheid van de artikelen 4.2 en 8.1.

      Hoogachtend,

      Namens Proefmeubel BV
      [Naam, functie en handtekening van de bevoegde vertegenwoordiger]
      ```

      **Intern, vóór verzending**

      - **De exclusiviteit loopt door.** De Klant mag nog vijf jaar nergens ter wereld een concurrerende dienstverlener inschakelen of zelf een concurrerende activiteit oprichten [p34]. Dat lijkt mij aanvechtbaar, maar laat het beoordelen voordat u een opvolger vastlegt.
      - **Meld de afbouw tijdig.** Volumes moeten één kwartaal vooraf worden gemeld [p13], en elk kwartaal onder het gemelde volume kost 50.000 euro [p22].
      - **Nederlands recht geldt** [p38], met de rechtbank te Rotterdam [p39]. Ik heb de berekening niet aan dat recht kunnen toetsen.
      - **Golden Rule GR-003** vraagt voor ons een opzegtermijn van hoogstens drie maanden [p34914858]. Die interne regel, nog niet door een jurist bevestigd, verandert niets aan de contractuele termijn.
  - name: nl-vertaling
    language: nl
    document: software-subscription.en.pdf
    request: Wat staat er in clausule 8? Geef de tekst in het Nederlands en zeg wat het plafond in euro is.
    answer: |-
      Clausule 8 beperkt de aansprakelijkheid van de Leverancier tot één maand vergoeding, terwijl de Klant onbeperkt aansprakelijk is. **Het plafond komt volgens mijn berekening op 8.000 euro.**

      **Vertaling**

      > Aansprakelijkheid [p41]

      > De partijen hebben hun risico's afgewogen bij het vaststellen van de vergoedingen. [p42]

      > De totale aansprakelijkheid van de Leverancier op grond van deze Overeenkomst is beperkt tot de vergoedingen voor één maand, ook in geval van zijn grove nalatigheid of opzettelijk wangedrag. [p43]

      > De Klant moet elke vordering melden binnen zes maanden nadat hij kennis heeft gekregen van de feiten. [p44]

      > De aansprakelijkheid van de Klant is onbeperkt, en hij moet de Leverancier vrijwaren tegen elke vordering van een derde die verband houdt met de Klantgegevens. [p45]

      **Het plafond**

      Het contract noemt zelf geen bedrag voor het plafond. De vergoeding is 96.000 euro per contractjaar [p16], exclusief btw [p17]. Gedeeld door twaalf geeft dat 8.000 euro. Het is een totaalplafond, geen bedrag per schadegeval. Verhoogt de Leverancier de prijs [p22], dan stijgt het vermoedelijk mee.

      **Let op**

      - Belgisch recht is van toepassing [p54]. Voor opzet houdt het plafond geen stand (art. 5.89 van het Burgerlijk Wetboek), en voor zware fout wordt het vermoed onrechtmatig te zijn (art. VI.91/5, 6° van het Wetboek van economisch recht). Beide artikelen haal ik uit het geheugen aan.
      - De clausule voldoet niet aan Golden Rule GR-001. Die vraagt voor elke partij een plafond van minstens twaalf maanden vergoeding, dat niet geldt bij bedrog, opzet, zware fout, overlijden of lichamelijke schade [p55934567]. Deze interne regel is nog niet door een jurist bevestigd.
  - name: nl-ontbreekt
    language: nl
    document: logistics-contract.nl.docx
    request: Welke gebruikelijke bepalingen ontbreken in dit contract? Staat er iets in over verzekering, retentierecht of CMR?
    answer: |-
      **Nee, het contract zegt niets over verzekering, retentierecht of CMR.** Ik ga ervan uit dat wij de Klant zijn. De wetgeving noem ik uit het geheugen; het contract kiest Nederlands recht [p38], dus laat die punten door een Nederlandse jurist bevestigen.

      - **Verzekering.** Niemand moet de goederen of zijn aansprakelijkheid verzekeren. Het magazijn moet alleen droog en bewaakt zijn [p8]. De aansprakelijkheid is beperkt tot de vergoedingen van de laatste twaalf maanden [p24], behalve bij onder meer opzet en zware fout [p25]. Dat kan veel minder zijn dan de waarde van de voorraad.
      - **Retentierecht.** Stilzwijgen sluit het niet uit. De Dienstverlener kan de goederen op grond van de wet achterhouden zolang facturen openstaan (art. 3:290 en 6:52 van het Nederlands Burgerlijk Wetboek). Voor goederen in België kan ook Belgisch recht spelen. Sluit het uit, of beperk het tot onbetwiste, vervallen facturen.
      - **CMR.** Er wordt geleverd in België en Nederland [p5]. Op grensoverschrijdend wegvervoer is het verdrag dwingend van toepassing, ook zonder vermelding (art. 1 en 41 CMR), en België past het ook binnenlands toe. De vergoeding is dan in beginsel beperkt tot 8,33 bijzondere trekkingsrechten per kilo (art. 23 CMR) en vorderingen verjaren in de regel na één jaar (art. 32 CMR). Voor dat vervoer gaat dit voor op het contractuele plafond; zelfstandige opslag valt erbuiten.

      **Wat verder ontbreekt**

      | Bepaling | Wat te regelen |
      |---|---|
      | Beëindiging bij wanprestatie | Hersteltermijn en insolventie; nu is er alleen opzegging tegen de vervaldag [p21] |
      | Einde van het contract | Teruggave van voorraad en gegevens, hulp bij de overstap |
      | Eigendom en risico | Goederen blijven van ons; moment van risico-overgang |
      | Verlies en schade | Voorraadverschillen, waardering en klachttermijnen |
      | Serviceniveaus | Levertermijnen en gevolgen; wel geregeld is het vertrek dezelfde werkdag [p11] |
      | Onderaanneming | Toestemming en aansprakelijkheid; alleen overdracht is geregeld [p37] |
      | Geheimhouding | Klanten, prijzen en volumes |
      | Algemene voorwaarden | Sectorvoorwaarden van de Dienstverlener uitsluiten |
      | Ingangsdatum | Nodig om de vervaldag te berekenen |

      Ook intellectuele eigendom is niet geregeld. Onze Golden Rule GR-009 vraagt dat wij behouden wat van ons is, ook onze gegevens [p25464128]. Voor persoonsgegevens verwijst het contract naar een afzonderlijke verwerkersovereenkomst [p32], die ik niet heb gezien.

      Ik zou eerst verzekering, retentierecht en de teruggave van de voorraad regelen.
  - name: nl-reglement
    language: nl
    document: work-regulations.nl.md
    request: Mogen we een ademtest opleggen en privémails lezen zoals hier staat? Welke cao’s zijn van toepassing?
    answer: |-
      **Nee, geen van beide mag zoals het er staat.** Voor de ademtest geldt cao nr. 100 en voor e-mailcontrole cao nr. 81, beide van de Nationale Arbeidsraad.

      **Ademtest**

      Het reglement laat op elk ogenblik een verplichte test toe [p11] en koppelt ontslag aan een positief resultaat [p12]. Volgens onze regel HR-07 moet de werkgever [p24947348]:

      - een beleidsverklaring over alcohol en drugs in het arbeidsreglement opnemen, en die ontbreekt hier;
      - elke test steunen op schriftelijke regels en de toestemming van de werknemer;
      - geen sanctie opleggen op basis van het resultaat alleen.

      Die regel is nagegaan in een commentaar, niet in de cao zelf, en is nog niet door een jurist bevestigd. Uit het geheugen voeg ik toe dat een test alleen preventief mag dienen, om na te gaan of iemand kan werken, en evenredig moet zijn.

      **Privémails** (uit het geheugen)

      Alle berichten zonder waarschuwing lezen, ook privéberichten [p14], is niet toegestaan. Cao nr. 81 laat controle van communicatiegegevens alleen toe:

      - om ongeoorloofde feiten te voorkomen, vertrouwelijke bedrijfsbelangen te beschermen, het netwerk te beveiligen of de gebruiksregels te doen naleven;
      - na voorafgaande collectieve en individuele informatie;
      - op evenredige wijze: eerst globaal, en pas bij een onregelmatigheid individueel.

      De cao geeft geen recht om de inhoud van privéberichten te lezen. Die is beschermd door art. 8 EVRM, art. 124 van de wet van 13 juni 2005 betreffende de elektronische communicatie en art. 5 en 6 AVG. Kennisname kan zelfs strafbaar zijn.

      Van onze regels hierover, HR-04 en HR-05, zie ik alleen de titel. U kunt ze met hun nummer opvragen.

      **Andere cao's**

      - Bij ontslag na een test of controle speelt ook cao nr. 109, over de motivering van het ontslag (uit het geheugen).
      - Sectorale cao's kan ik niet bepalen, want het reglement noemt geen paritair comité. Cao nr. 100 staat los van paritair comité 100.

      Ik raad aan beide bepalingen niet toe te passen en ze te herschrijven. Onder welk paritair comité vallen de arbeiders?
  - name: nl-ziekte
    language: nl
    document: work-regulations.nl.md
    request: Herschrijf artikel 2 en 3 zodat ze wettelijk in orde zijn, en schrijf een kort bericht aan het personeel over de wijziging.
    answer: |-
      Beide artikelen moeten worden aangepast. De wetgeving hieronder haal ik uit het geheugen aan.

      - **Artikel 2** voorziet in veertig uur per week zonder inhaalrust [p7]. De norm is 38 uur, effectief of gemiddeld (art. 2 van de wet van 10 augustus 2001 betreffende de verzoening van werkgelegenheid en kwaliteit van het leven). Ik stel voor het rooster te behouden en twaalf inhaalrustdagen toe te kennen.
      - **Artikel 3** eist altijd een ziektebriefje [p9]. Sinds 2026 is dat tweemaal per kalenderjaar niet nodig voor de eerste dag (art. 31, § 2/1 van de Arbeidsovereenkomstenwet). Alleen ondernemingen met minder dan 50 werknemers mogen afwijken. Met zestig arbeiders [p5] kan dat hier niet.

      **Nieuwe tekst**

      ```
      2. Arbeidsduur

      2.1 De voltijdse arbeidsduur bedraagt gemiddeld 38 uur per week, berekend over het kalenderjaar.

      2.2 De werknemer presteert 40 uur per week volgens de uurroosters in bijlage [nummer], en krijgt twaalf dagen inhaalrust per volledig gewerkt kalenderjaar. Bij een onvolledig jaar worden die dagen naar verhouding toegekend.

      2.3 De inhaalrust wordt in overleg vastgelegd en binnen het kalenderjaar opgenomen. Zij wordt betaald volgens de toepasselijke cao.

      2.4 Overwerk is alleen toegestaan in de gevallen en onder de voorwaarden die de wet bepaalt.

      3. Ziekte

      3.1 De werknemer meldt zijn arbeidsongeschiktheid onmiddellijk aan [contactpersoon]. Hij bezorgt binnen twee werkdagen een geneeskundig getuigschrift, behoudens overmacht. Hetzelfde geldt bij verlenging.

      3.2 Tweemaal per kalenderjaar hoeft de werknemer geen getuigschrift voor te leggen voor de eerste dag van een arbeidsongeschiktheid. Verblijft hij die dag niet op zijn gewone verblijfplaats, dan deelt hij onmiddellijk zijn verblijfadres mee.

      3.3 De werkgever kan de arbeidsongeschiktheid laten nagaan door een controlearts.

      3.4 [Contactpersoon] neemt na [twee weken] afwezigheid en daarna [maandelijks] telefonisch of schriftelijk contact op met de werknemer. Dat contact dient om de terugkeer voor te bereiden, niet om de afwezigheid te controleren.
      ```

      **Bericht aan het personeel**

      ```
      Onderwerp: voorstel tot wijziging van het arbeidsreglement

      Beste collega's,

      We willen het arbeidsreglement op twee punten aanpassen, vanaf [datum].

      Arbeidsduur: je blijft 40 uur per week werken en krijgt twaalf inhaalrustdagen per volledig jaar. Zo werk je gemiddeld 38 uur per week.

      Ziekte: tweemaal per kalenderjaar heb je voor je eerste ziektedag geen ziektebriefje nodig. Dat recht geldt nu al. Verwittig ons wel altijd meteen, en geef je adres door als je niet thuis verblijft. In de andere gevallen bezorg je het briefje binnen twee werkdagen. Bij langere afwezigheid houden we contact om je terugkeer voor te bereiden.

      Het ontwerp hangt van [datum] tot [datum] uit op [plaats]. Gedurende die vijftien dagen kun je opmerkingen noteren in het register bij [naam], of ze aan de arbeidsinspectie bezorgen.

      Met vriendelijke groeten,
      De directie van Voorbeeld Logistiek NV
      ```

      **Nog na te gaan**

      - **Procedure.** Het bericht gaat ervan uit dat er geen ondernemingsraad is. Na de aanplakking gaan het ontwerp en het register naar de inspectie (art. 12 van de wet van 8 april 1965 tot instelling van de arbeidsreglementen). Is er wel een, dan beslist die.
      - **Sector.** Ik ken het paritair comité niet. Dat kan een kortere arbeidsduur of eigen regels voor inhaalrust opleggen.
      - **Verleden.** Als er echt 40 uur zonder inhaalrust is gewerkt, kan achterstallig loon verschuldigd zijn.
      - **Interne regels.** Van HR-11, HR-12 en HR-14 zie ik alleen de titel. Vraag ze op om de tekst te toetsen, ook de contactprocedure die ik heb toegevoegd omdat ze sinds 2026 verplicht is.
  - name: nl-b2b
    language: nl
    request: Welke bedingen staan op de zwarte en de grijze lijst van de Belgische B2B-wet?
    answer: |-
      De zwarte lijst telt **vier** bedingen die altijd verboden zijn. De grijze lijst telt er **acht** die vermoed worden onrechtmatig te zijn, tot bewijs van het tegendeel. Ik geef ze uit het geheugen en in eigen woorden weer; de wettekst heb ik hier niet.

      **Zwarte lijst** (art. VI.91/4 van het Wetboek van economisch recht)

      Bedingen die:

      1. de andere partij onherroepelijk verbinden, terwijl de prestatie van de onderneming afhangt van een voorwaarde die zij alleen in de hand heeft;
      2. de onderneming het recht geven een beding eenzijdig te interpreteren;
      3. de andere partij bij betwisting doen afzien van elk verhaal tegen de onderneming;
      4. onweerlegbaar vaststellen dat de andere partij bedingen kent of aanvaardt waarvan zij vóór de contractsluiting geen kennis kon nemen.

      **Grijze lijst** (art. VI.91/5 van het Wetboek van economisch recht)

      Bedingen die:

      1. de onderneming toelaten de prijs, kenmerken of voorwaarden zonder geldige reden eenzijdig te wijzigen;
      2. een overeenkomst van bepaalde duur stilzwijgend verlengen of vernieuwen zonder redelijke opzegtermijn;
      3. zonder tegenprestatie het economische risico bij een partij leggen terwijl het normaal op een andere rust;
      4. de wettelijke rechten van een partij bij wanprestatie van de andere op ongepaste wijze uitsluiten of beperken;
      5. de partijen binden zonder redelijke opzegtermijn;
      6. de onderneming bevrijden van aansprakelijkheid voor haar opzet, haar zware fout of die van haar aangestelden of, behoudens overmacht, voor het niet uitvoeren van de essentiële verbintenissen;
      7. de bewijsmiddelen van de andere partij beperken;
      8. een schadevergoeding vastleggen die kennelijk niet evenredig is aan het mogelijke nadeel.

      **Daarnaast**

      - Ook een beding buiten de lijsten is onrechtmatig als het een kennelijk onevenwicht schept. Duidelijke kernbedingen ontsnappen aan die toets (art. VI.91/3 van het Wetboek van economisch recht).
      - Een onrechtmatig beding is nietig. De overeenkomst blijft gelden als zij zonder dat beding kan voortbestaan (art. VI.91/6 van het Wetboek van economisch recht).
      - De regels gelden voor overeenkomsten die vanaf 1 december 2020 zijn gesloten, hernieuwd of gewijzigd. Financiële diensten en overheidsopdrachten vallen er in beginsel buiten.
  - name: nl-hulppersonen
    language: nl
    request: Wat verandert boek 6 BW aan de aansprakelijkheid van hulppersonen? Geef een modelclausule, en vermeld de vroegere cassatierechtspraak.
    answer: |-
      **Sinds 1 januari 2025 kan een benadeelde contractpartij de hulppersoon van haar medecontractant rechtstreeks buitencontractueel aanspreken**, tenzij de wet of het contract anders bepaalt (art. 6.3, § 2 van het Burgerlijk Wetboek). Dat raakt onder meer onderaannemers, bestuurders en werknemers. Wet en rechtspraak geef ik uit het geheugen weer.

      **De vroegere cassatierechtspraak**

      De uitvoeringsagent was quasi-immuun. Contractueel kon de opdrachtgever hem niet aanspreken, want zij hadden geen contract. Buitencontractueel kon dat in beginsel alleen als de fout ook de algemene zorgvuldigheidsnorm schond en andere schade veroorzaakte dan die uit de slechte uitvoering, of als de fout een misdrijf was. Die leer staat bekend als de stuwadoorsrechtspraak. Ik heb de arresten hier niet ter beschikking: zoek de verwijzingen op voordat u ze aanhaalt.

      **Wat de hulppersoon nu beschermt**

      - Hij kan de verweermiddelen inroepen uit het hoofdcontract én uit zijn eigen contract, zoals een aansprakelijkheidsplafond.
      - Die gelden niet bij aantasting van de fysieke of psychische integriteit, of bij een fout met het opzet schade te veroorzaken.
      - Werknemers blijven alleen aansprakelijk voor bedrog, zware fout en gewoonlijk voorkomende lichte fout (art. 18 van de Arbeidsovereenkomstenwet).
      - Bestuurders behouden de beperkte bescherming van art. 2:57 van het Wetboek van vennootschappen en verenigingen.

      De nieuwe regels gelden voor feiten vanaf 1 januari 2025. Kijk dus ook oudere, nog lopende contracten na.

      **Modelclausule (nieuw)**

      ```
      Artikel [X] – Hulppersonen

      1. Voor zover de wet het toelaat, doet elke Partij afstand van elke buitencontractuele vordering tegen de bestuurders, werknemers, onderaannemers en andere hulppersonen van de andere Partij voor schade in verband met de Overeenkomst.

      2. Elke Partij blijft volgens de Overeenkomst aansprakelijk voor de hulppersonen op wie zij een beroep doet.

      3. De hulppersonen kunnen zich als derde-begunstigden op dit artikel beroepen. Worden zij toch aangesproken, dan kunnen zij alle verweermiddelen en aansprakelijkheidsbeperkingen uit de Overeenkomst inroepen.

      4. Dit artikel geldt niet bij bedrog, opzet of zware fout, noch bij overlijden of aantasting van de fysieke of psychische integriteit.
      ```

      De clausule volgt Golden Rule GR-007, die van de wederpartij zo'n afstand ten gunste van onze hulppersonen vraagt [p71897365]. De uitzondering voor zware fout komt uit GR-001, die voor beide partijen geldt [p55934567]. Beide interne regels zijn nog niet door een jurist bevestigd.

      De afstand is wederzijds: gaat de wederpartij failliet, dan kunnen ook wij haar onderaannemers in beginsel niet aanspreken. Tegenover consumenten vergt de clausule een aparte toets.
  - name: nl-verwittiging
    language: nl
    request: Schrijf een schriftelijke verwittiging aan een magazijnier die in november vier keer te laat kwam.
    answer: |-
      Hieronder staat een ontwerp. Ik ga ervan uit dat dit de eerste verwittiging is en dat het om november 2026 gaat. Vul de gegevens tussen haakjes aan.

      ```
      [Naam werkgever]
      [Adres]

      [Naam werknemer]
      [Adres]

      [Plaats], [datum]

      Aangetekend / Overhandigd tegen ontvangstbewijs

      Betreft: schriftelijke verwittiging wegens herhaald te laat komen

      Geachte heer [naam]

      U werkt bij ons als magazijnier. Volgens uw uurrooster begint uw werkdag om [uur]. Uit [de tijdsregistratie / de vaststellingen van uw leidinggevende] blijkt dat u in november 2026 vier keer te laat kwam:

      - op [datum] om [uur], [aantal] minuten te laat;
      - op [datum] om [uur], [aantal] minuten te laat;
      - op [datum] om [uur], [aantal] minuten te laat;
      - op [datum] om [uur], [aantal] minuten te laat.

      [Indien van toepassing: U hebt ons niet vooraf verwittigd en gaf geen geldige reden op.]

      Uw arbeidsovereenkomst en artikel [nummer] van het arbeidsreglement verplichten u het uurrooster na te leven. Te laat komen verstoort de werking van het magazijn en belast uw collega's. Daarom geven wij u deze schriftelijke verwittiging.

      Wij verwachten dat u voortaan stipt begint. Bent u toch verhinderd, verwittig dan onmiddellijk [naam leidinggevende] op [telefoonnummer]. Bij herhaling kunnen wij verdere maatregelen nemen volgens het arbeidsreglement, of de arbeidsovereenkomst beëindigen.

      U kunt uw opmerkingen schriftelijk bezorgen tot [datum]. Maken bepaalde omstandigheden het moeilijk om op tijd te zijn, dan bespreken wij die graag met u. Deze brief en uw eventuele reactie worden in uw personeelsdossier bewaard.

      Met vriendelijke groeten

      [Naam, functie en handtekening]

      Voor ontvangst, zonder erkenning van de feiten:
      [Datum en handtekening werknemer]
      ```

      **Let op vóór verzending** (wetgeving uit het geheugen):

      - **De termijn voor een tuchtstraf is wellicht voorbij.** Zo'n straf moet in het arbeidsreglement staan en uiterlijk de eerste werkdag na de vaststelling worden meegedeeld (art. 16 en 17 van de wet van 8 april 1965 tot instelling van de arbeidsreglementen). De brief is daarom opgesteld als aanmaning. Ga na of uw reglement, dat ik niet heb gezien, de verwittiging als straf behandelt.
      - **Controleer de reden van elke vertraging.** Laat een dag weg als de oorzaak buiten zijn wil lag, zoals een onvoorzien incident onderweg.

      Van onze regel HR-13 (Straffen en dringende reden) ken ik alleen de titel. U kunt die opvragen met dat nummer.
  - name: nl-skill-brief
    language: nl
    document: logistics-contract.nl.docx
    request: Wij zijn Proefmeubel. Maak de onderhandelingsbrief aan Voorbeeld Logistiek als Word-bestand, over de prijswijziging, de boete, de exclusiviteit en het toepasselijke recht.
    file: |
      **Proefmeubel BV**
      [Adres], Kortrijk

      Voorbeeld Logistiek NV
      T.a.v. [naam]
      [Adres], Antwerpen

      Kortrijk, [datum]

      **Betreft: ontwerp van Raamovereenkomst voor logistieke diensten**

      Geachte [naam]

      Wij willen de Raamovereenkomst voor logistieke diensten graag met u sluiten en stellen daarvoor vier aanpassingen aan het ontwerp voor.

      **1. Prijswijziging (artikel 3.3)**

      De prijzen kunnen nu op elk ogenblik en zonder reden wijzigen, terwijl wij onze kosten moeten kunnen begroten. Wij stellen voor:

      “De prijzen kunnen alleen met schriftelijk akkoord van beide partijen worden gewijzigd.”

      **2. Forfaitaire schadevergoeding (artikel 4.2)**

      Ook een kleine afwijking van het gemelde volume kost ons 50.000 euro per kwartaal, ongeacht uw schade. Een vergoeding die bij de werkelijke gevolgen aansluit, is evenwichtiger. Wij stellen voor:

      “Blijft het volume in een kwartaal meer dan [marge]% onder het gemelde volume, dan vergoedt de Klant uitsluitend de aangetoonde schade van de Dienstverlener, tot ten hoogste [percentage]% van de jaarlijkse vergoeding per contractjaar.”

      **3. Exclusiviteit (artikel 8.1)**

      Wij zouden tijdens de overeenkomst en vijf jaar daarna nergens ter wereld een andere dienstverlener mogen inschakelen, terwijl u alleen in België en Nederland levert. Wij moeten onze afnemers altijd kunnen blijven beleveren en stellen daarom voor artikel 8 te schrappen.

      **4. Toepasselijk recht en rechtbank (artikel 9.2)**

      Een geschil zou naar Nederlands recht in Rotterdam worden beslecht, hoewel beide partijen in België gevestigd zijn. Een Belgische regeling is voor ons allebei eenvoudiger en goedkoper. Wij stellen voor:

      “Deze overeenkomst wordt beheerst door het Belgisch recht. Alleen de rechtbanken van Brussel zijn bevoegd.”

      Graag bespreken wij deze punten telefonisch met u, bijvoorbeeld op [datum gesprek]. Onze opmerkingen gelden onder voorbehoud van een laatste nazicht.

      Met vriendelijke groeten

      [Naam en functie]
      Proefmeubel BV
    answer: |-
      De brief staat in **onderhandelingsbrief-voorbeeld-logistiek.docx**. Hij vraagt prijswijzigingen alleen in onderling akkoord, een begrensde vergoeding van bewezen schade in plaats van de boete, schrapping van de exclusiviteit, en Belgisch recht met de rechtbanken van Brussel.

      **Nog in te vullen:** adressen, contactpersoon, briefdatum, gespreksdatum, ondertekenaar, en bij de boete de tolerantiemarge en het maximumpercentage.

      **Alleen voor u:**

      - Onze regel GR-004 (Schadebedingen) beperkt een boete te onzen laste tot 10% van de jaarlijkse vergoeding [p80517808]. Ik zou lager openen.
      - De rechts- en forumkeuze volgt GR-011 (Toepasselijk recht en rechtbank) [p23711480].
      - De voorstellen over prijs en exclusiviteit zijn van mij. Van GR-003 en GR-012 ken ik alleen de titel; u kunt ze opvragen.
      - De kennisbanken bevatten geen documenten, dus eerdere afspraken met Voorbeeld Logistiek kon ik niet nagaan.
      - Niet in de brief, maar ook nadelig: de verlenging met twee jaar met negen maanden opzeg [p21], en de ruime overmacht voor de Dienstverlener [p29].
  - name: nl-writer-addendum
    language: nl
    document: logistics-contract.nl.docx
    request: Laat Writer een addendum in Word opstellen dat artikel 4.1 wijzigt naar één jaar met drie maanden opzeg, artikel 8 schrapt en een nieuw artikel 10 over verzekering toevoegt.
    file: |
      # Addendum bij de Raamovereenkomst voor logistieke diensten

      ## Partijen

      **Voorbeeld Logistiek NV**, met zetel te Antwerpen, [adres], ondernemingsnummer [nummer], vertegenwoordigd door [naam en functie], hierna de “Dienstverlener”,

      en

      **Proefmeubel BV**, met zetel te Kortrijk, [adres], ondernemingsnummer [nummer], vertegenwoordigd door [naam en functie], hierna de “Klant”.

      De partijen sloten op [datum van ondertekening] een Raamovereenkomst voor logistieke diensten (hierna de “Overeenkomst”). Zij wijzigen die als volgt.

      ## A. Duur en opzegging

      Artikel 4.1 van de Overeenkomst wordt vervangen door de volgende tekst:

      “4.1 De overeenkomst geldt voor één jaar vanaf [ingangsdatum van de Overeenkomst]. Zij wordt telkens stilzwijgend verlengd met één jaar, tenzij een partij uiterlijk drie maanden vóór de vervaldag per aangetekende brief opzegt.”

      ## B. Schrapping van de exclusiviteit

      Artikel 8 (Exclusiviteit) van de Overeenkomst wordt volledig geschrapt. De Klant is er noch tijdens de Overeenkomst, noch na het einde ervan door gebonden. De overige artikelen worden niet hernummerd.

      ## C. Verzekering

      Aan de Overeenkomst wordt een nieuw artikel 10 toegevoegd, dat luidt als volgt:

      **Artikel 10 Verzekering**

      10.1 De Dienstverlener verzekert op eigen kosten, bij een erkende verzekeraar, voor de hele duur van de overeenkomst en zolang hij goederen van de Klant onder zich heeft:

      (a) zijn bedrijfsaansprakelijkheid, voor ten minste [bedrag] euro per schadegeval;

      (b) zijn vervoerdersaansprakelijkheid, voor ten minste [bedrag] euro per schadegeval;

      (c) de opgeslagen goederen van de Klant tegen brand, diefstal en waterschade, voor ten minste [bedrag] euro.

      10.2 De Dienstverlener bezorgt de Klant op eerste verzoek de attesten van deze verzekeringen.

      10.3 De Dienstverlener meldt elke schorsing of opzegging van de dekking onmiddellijk schriftelijk aan de Klant.

      10.4 Deze verzekeringen laten de aansprakelijkheid van de Dienstverlener volgens artikel 5 onverlet.

      ## D. Inwerkingtreding

      Dit addendum treedt in werking op [datum van inwerkingtreding] en maakt vanaf dan deel uit van de Overeenkomst.

      ## E. Overige bepalingen en voorrang

      Alle overige bepalingen van de Overeenkomst blijven ongewijzigd van kracht. Bij tegenstrijdigheid heeft dit addendum voorrang.

      ## Ondertekening

      Opgemaakt te [plaats] op [datum], in twee exemplaren, waarvan elke partij er één ontvangt.

      | Voor Voorbeeld Logistiek NV | Voor Proefmeubel BV |
      |---|---|
      | [Naam] | [Naam] |
      | [Functie] | [Functie] |
      | [Handtekening] | [Handtekening] |
    report: 'Ik heb **addendum-raamovereenkomst.docx** opgesteld: het vervangt artikel 4.1 (één jaar, drie maanden opzeg), schrapt artikel 8 en voegt een nieuw artikel 10 over verzekering toe. Open blijven de adressen, ondernemingsnummers, ondertekenaars, de datum en ingangsdatum van de overeenkomst, de drie verzekerde bedragen, de inwerkingtreding en de plaats en datum van ondertekening. Ik nam aan dat de overeenkomst al is ondertekend en dat de verzekering doorloopt zolang de Dienstverlener goederen van de Klant onder zich heeft; loopt de overeenkomst al langer dan negen maanden, controleer dan de eerstvolgende vervaldag en opzegdatum.'
    answer: |-
      Writer heeft **addendum-raamovereenkomst.docx** opgesteld, met de drie wijzigingen. Vul nog de partijgegevens, de data, de ondertekening en de drie verzekerde bedragen in.

      **Na te kijken door de jurist**

      - **Aannames.** Ik ging ervan uit dat wij de Klant zijn, dat de stilzwijgende verlenging blijft (telkens één jaar) en dat de Dienstverlener zich verzekert. Writer nam aan dat de overeenkomst al ondertekend is.
      - **Opzegdatum.** Ik liet het jaar lopen vanaf de oorspronkelijke ingangsdatum. Loopt de overeenkomst al langer dan negen maanden, dan kan de eerste opzegdatum al voorbij zijn. Zet dan een vaste vervaldag in het addendum.
      - **Verzekering.** Het aansprakelijkheidsplafond blijft de vergoedingen van de laatste twaalf maanden [p24]. Dat kan lager zijn dan de waarde van onze voorraad, ook als de dekking hoger is.

      De nieuwe opzegtermijn past binnen Golden Rule GR-003, die voor ons hoogstens drie maanden toelaat [p34914858]. De eenzijdige prijswijziging [p19] blijft wel in strijd met die interne regel, die nog niet door een jurist is bevestigd. Ik zou dat punt in hetzelfde addendum meenemen, samen met de boete van 50.000 euro [p22].
  - name: en-compare
    language: en
    document: logistics-contract.nl.docx
    request: Our English-speaking board wants to know how we get out of this contract and what binds us afterwards. Quote the Dutch and translate it.
    answer: |-
      **The only exit in the contract is a registered letter, nine months before the end of a two-year term. Afterwards, the Customer is barred for five years, worldwide, from using a competing provider.** I assume that we are the Customer, Proefmeubel BV. The translations are mine.

      **Getting out**

      > The agreement applies for two years. It is tacitly renewed for two years each time, unless a party gives notice by registered letter nine months before the expiry date. [p21]

      The contract has no clause on early termination, whether for convenience, breach or a price rise, although the provider may change its prices at will [p19]. Transferring the contract needs its written consent [p37]. Otherwise, we would need a negotiated exit or a statutory ground, such as a sufficiently serious breach (art. 6:265 of the Dutch Civil Code, from memory).

      Moving our business away early would breach the exclusivity below, and could trigger this penalty:

      > If the Customer does not reach the notified volume in a quarter, it pays fixed damages of 50,000 euros, regardless of the actual loss. [p22]

      We notify those volumes ourselves, one quarter ahead [p13], so the forecasts should reflect any wind-down.

      **What binds us afterwards**

      > During the agreement and for five years thereafter, the Customer does not use a competing service provider anywhere in the world, and does not itself set up a competing activity. [p34]

      Read literally, this rules out another logistics provider, and arguably running our own logistics. I think it is open to serious challenge, since deliveries cover only Belgium and the Netherlands [p5]. The board should not assume that it is void.

      This is the only duty that expressly continues after the end. The contract is silent on the return of our stock and on transition help. I have not seen the separate data-processing agreement [p32], which may add duties.

      **Where a dispute would go**

      > This agreement is governed by the law of the Netherlands. [p38]

      > Disputes are submitted exclusively to the competent court in Rotterdam. [p39]

      Belgian rules on unfair terms may therefore not help us. I suggest getting a Dutch lawyer's view on the restriction, and seeking a written release before we appoint a successor.

      **When did the contract start?** It gives no date, and I need one to work out the last day for notice.
  - name: fr-courriel
    language: fr
    document: consulting-agreement.en.md
    request: Explique en termes simples au directeur des achats, dans un court courriel, ce qu’il doit savoir avant de signer, avec le montant de chaque tranche.
    answer: |-
      Voici le courriel. Je suppose que nous sommes le Client, Model Foods NV.

      ```
      Objet : Contrat Sample Advisory : à savoir avant de signer

      Bonjour [Prénom],

      Je vous conseille de renégocier ce contrat avant de le signer.

      Sample Advisory doit étudier notre chaîne du froid et nous remettre un rapport avec un plan d'économies, dont nous aurons les droits d'auteur. Le prix est de 84 000 EUR, en trois tranches de 28 000 EUR, payables dans les 30 jours de la réception de la facture. Le contrat dure douze mois, et chacun peut y mettre fin avec un mois de préavis écrit.

      Quatre points sont à corriger :

      1. Le consultant ne répond d'aucun dommage, même en cas de faute lourde. Demandons qu'il soit responsable au moins jusqu'à 84 000 EUR, et sans limite en cas de faute lourde, de fraude ou de dommage corporel.

      2. Nous devons garder ses informations secrètes, mais il ne promet rien pour les nôtres, alors qu'il aura accès à nos sites et à nos dossiers. Demandons la réciprocité.

      3. Il n'y a de date ni pour le rapport ni pour les tranches, et rien ne dit ce qui reste dû si le contrat s'arrête plus tôt. Lions chaque paiement à une étape livrée, et faisons préciser si la TVA et les frais sont compris.

      4. Un litige serait jugé à Londres, selon le droit anglais. Demandons le droit et les tribunaux belges.

      Enfin, pendant six mois après le contrat, aucune partie ne pourra démarcher en Belgique les employés ou sous-traitants de l'autre qui ont travaillé sur la mission.

      Bien à vous,
      [Nom]
      ```

      Le contrat prévoit 84 000 EUR en trois tranches égales [p9] ; le montant par tranche est mon calcul. Les points à corriger viennent des clauses de responsabilité [p20], de confidentialité [p18], de durée [p13] et de droit applicable [p26] [p27].

      Les demandes 1 et 4 suivent nos Golden Rules GR-001 « Limitation de responsabilité » [p54614282] et GR-011 « Droit applicable et juridiction » [p79966178]. Ce courriel doit donc rester interne.
