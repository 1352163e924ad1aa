# Labels for real French and Dutch documents, which are not in this repository. Model-labelled: no lawyer has checked them.
# `evidence` points at the deciding sentences by a few of their words. Translations of one contract share a `contract`.
# The judge's settings were chosen on those marked `tuned`, so an evaluation leaves them out.
- file: bolcom-seller-terms.nl.md
  contract: bolcom
  tuned: true
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["op geen enkele wijze aansprakelijk voor schade", "in totaal nooit meer zal bedragen dan", "is volledig verantwoordelijk en aansprakelijk voor", "meerdere verplichtingen uit deze Gebruikersvoorwaarden"], why: "One-sided exclusion with a 500 euro fallback cap; the seller is uncapped; no exception for death or injury." }
    GR-002: { status: compliant, evidence: ["te ontvangen bedragen zijn onmiddellijk opeisbaar", "binnen de op de factuur vermelde termijn", "in beginsel eenmaal per kalendermaand"], why: "The seller's debts fall due at once, payouts are monthly, and late interest is not excluded." }
    GR-003: { status: non_compliant, evidence: ["twee keer per jaar de hoogte", "gerechtigd om deze Gebruikersvoorwaarden, de service levels", "van tijd tot tijd eenzijdig kunnen worden", "de service levels te wijzigen"], why: "Exit takes thirty days, but the platform may change commission and terms without any stated reason." }
    GR-004: { status: absent }
    GR-005: { status: absent }
    GR-006: { status: absent }
    GR-007: { status: absent }
    GR-008: { status: non_compliant, evidence: ["enkel en alleen de persoonsgegevens van", "alle Klantgegevens behandelen in overeenstemming met", "zal de Klantgegevens enkel en alleen gebruiken", "van toepassing zijnde privacywet- en -regelgeving"], why: "Buyer data is shared and the GDPR is named, but no role or processing agreement is stated." }
    GR-009: { status: non_compliant, evidence: ["onbeperkt, wereldwijd en voor altijd te gebruiken", "blijven te allen tijde in bezit van"], why: "The platform takes a perpetual, unlimited, transferable licence over the seller's product content and keeps its data." }
    GR-010: { status: absent }
    GR-011: { status: non_compliant, evidence: ["uitsluitend beheerst door Nederlands recht"], why: "Dutch law and the Utrecht court." }
    GR-012: { status: non_compliant, evidence: ["de Klanten enkel en alleen zal benaderen", "Ook na beëindiging van het Verkoopaccount", "potentiële Klanten naar de eigen website"], why: "The seller may never approach the platform's buyers commercially, even after termination, with no end date." }
- file: brusselspay-business-terms.fr.md
  contract: brusselspay
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["n'est pas responsable des dommages liés", "décline toute responsabilité en cas de pannes", "services tiers, sans responsabilité de l'Association"], why: "Exclusions only: no stated cap, and no exception for fraud, death or injury." }
    GR-002: { status: compliant, evidence: ["Ces frais sont déduits automatiquement lors", "Les frais sont automatiquement prélevés du solde", "accepte de payer des frais mensuels", "versements sont effectués automatiquement chaque semaine"], why: "Monthly fees are deducted from weekly payouts, well within sixty days; late interest is not excluded." }
    GR-003: { status: non_compliant, evidence: ["Les tarifs peuvent évoluer, avec notification", "Ces conditions peuvent être modifiées par", "continue du système implique acceptation"], why: "The association may change prices and terms on notice, with no stated reason." }
    GR-004: { status: absent }
    GR-005: { status: absent }
    GR-006: { status: absent }
    GR-007: { status: absent }
    GR-008: { status: non_compliant, evidence: ["règlements sur la protection des données"], why: "Promises GDPR compliance only, with no roles and no processing agreement." }
    GR-009: { status: compliant, evidence: ["Tous les droits liés au réseau"], why: "Says who owns the network and its software, and takes none of the business's rights." }
    GR-010: { status: non_compliant, evidence: ["garder confidentielle toute information sensible échangée"], why: "Mutual secrecy, but no survival period and no limit on use." }
    GR-011: { status: non_compliant, evidence: ["de la compétence du Tribunal francophone"], why: "Names a Brussels court but chooses no law." }
    GR-012: { status: absent }
- file: brusselspay-business-terms.nl.md
  contract: brusselspay
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["niet aansprakelijk voor schade veroorzaakt door gebruik", "niet verantwoordelijk voor schade veroorzaakt door externe", "waarvoor de Vereniging niet aansprakelijk is"], why: "Exclusions only: no stated cap, and no exception for fraud, death or injury." }
    GR-002: { status: compliant, evidence: ["Deze kosten worden automatisch afgehouden bij uitbetaling", "automatisch afgehouden van het saldo", "een maandelijkse vergoeding te betalen", "worden wekelijks automatisch uitgevoerd"], why: "Monthly fees are deducted from weekly payouts, well within sixty days; late interest is not excluded." }
    GR-003: { status: non_compliant, evidence: ["Tarieven kunnen in de toekomst worden aangepast", "kunnen door de Vereniging worden gewijzigd", "Voortgezet gebruik van het systeem impliceert"], why: "The association may change prices and terms on notice, with no stated reason." }
    GR-004: { status: absent }
    GR-005: { status: absent }
    GR-006: { status: absent }
    GR-007: { status: absent }
    GR-008: { status: non_compliant, evidence: ["inclusief regelgeving inzake gegevensbescherming"], why: "Promises GDPR compliance only, with no roles and no processing agreement." }
    GR-009: { status: compliant, evidence: ["Alle intellectuele eigendomsrechten met betrekking tot"], why: "Says who owns the network and its software, and takes none of the business's rights." }
    GR-010: { status: non_compliant, evidence: ["alle vertrouwelijke informatie die tijdens de samenwerking"], why: "Mutual secrecy, but no survival period and no limit on use." }
    GR-011: { status: non_compliant, evidence: ["voorgelegd aan de Franstalige Ondernemingsrechtbank"], why: "Names a Brussels court but chooses no law." }
    GR-012: { status: absent }
- file: casius-partner-terms.nl.md
  contract: casius
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["Casius is derhalve nimmer"], why: "The liability article only shields the platform; there is no cap and no exception." }
    GR-002: { status: compliant, evidence: ["vindt deze plaats binnen 7 dagen", "van 2,4% per maand in rekening"], why: "Invoices are collected within seven days, and late payment bears interest." }
    GR-003: { status: compliant, evidence: ["Opzegging dient schriftelijk te gebeuren", "tarieven jaarlijks aanpassen aan de gestegen kosten", "met stilzwijgende verlenging van telkens 12 maanden", "De samenwerking geldt telkens", "ten laatste 2 maanden voor ingang"], why: "One month's notice stops renewal; yearly price changes are tied to increased costs and announced before that deadline." }
    GR-004: { status: non_compliant, evidence: ["te zijn vastgesteld op 15% van"], why: "Default costs are fixed at 15% of the debt, with a 250 euro floor." }
    GR-005: { status: absent }
    GR-006: { status: absent }
    GR-007: { status: absent }
    GR-008: { status: absent }
    GR-009: { status: absent }
    GR-010: { status: absent }
    GR-011: { status: compliant, evidence: ["is Belgisch recht van toepassing", "de bevoegde rechter te Gent"], why: "Belgian law and the Ghent court." }
    GR-012: { status: absent }
- file: cloudtemple-general-terms.fr.docx
  contract: cloudtemple-general-terms
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["la réparation maximale imputable au Prestataire", "Clause d’exonération de responsabilité", "entièrement responsable des risques associés", "renonce à toute autre forme de demande", "Dommages indirects tels que le préjudice commercial"], why: "Only the provider is capped, at three months of fees, with no exception for fraud, gross fault or injury." }
    GR-002: { status: non_compliant, evidence: ["Les modalités de facturation sont déterminées", "La fréquence de facturation (mensuelle, annuelle", "des pénalités de retard seront immédiatement exigibles"], why: "Covers invoicing and late payment, but states no payment term and leaves it to the offer." }
    GR-003: { status: non_compliant, evidence: ["réviser ses tarifs à sa discrétion", "à sa discrétion, toute modification aux Services", "toute hausse tarifaire sera communiquée au CLIENT"], why: "The provider may change prices and services at its discretion." }
    GR-004: { status: non_compliant, evidence: ["indemnité forfaitaire et libératoire fixée à douze"], why: "Hiring the provider's staff costs twelve months' salary each, with no cap at 10% of fees." }
    GR-005: { status: compliant, evidence: ["augmentation des prix découle de circonstances imprévues", "les termes spécifiés dans ledit article", "Un changement de circonstances imprévisibles"], why: "The statutory hardship regime is expressly kept, and either party may leave on an unforeseeable change." }
    GR-006: { status: compliant, evidence: ["tel que défini par l’article 1218", "les cas de force majeure suspendront", "Si le cas de force majeure perdure"], why: "Suspends any obligation of either party, on the French statutory definition." }
    GR-007: { status: absent }
    GR-008: { status: non_compliant, evidence: ["la politique de protection des données personnelles", "en vigueur applicable au traitement des Données"], why: "A host of personal data names only the GDPR and its own policy: no roles, no processing agreement." }
    GR-009: { status: compliant, evidence: ["demeurent la propriété exclusive du Prestataire", "un droit d’utilisation non exclusif", "restent les propriétaires de leurs contenus", "ne pas exploiter ces contenus", "un transfert ni une cession de droits", "un droit d’usage personnel, non transférable"], why: "The provider keeps its rights and grants use; the customer keeps its content, used only for the contract." }
    GR-010: { status: compliant, evidence: ["doivent être strictement protégées par les Parties", "pour cinq (5) années après sa conclusion", "Utiliser les Informations Confidentielles exclusivement", "Ne pas divulguer les Informations Confidentielles"], why: "Mutual, limited to the contract's purpose, and lasting five years after termination." }
    GR-011: { status: non_compliant, evidence: ["est régi par le droit français", "soumis au Tribunal de Commerce de Nanterre"], why: "French law and the Nanterre court." }
    GR-012: { status: compliant, evidence: ["renonce à engager ou à faire travailler"], why: "A mutual no-hire covers only the other's staff and ends one year after the contract." }
- file: letzshop-seller-terms.fr.md
  contract: letzshop
  tuned: true
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["quant à la fonctionnalité du tableur", "quant à la fonctionnalité de l'interface", "décharge expressément et irrévocablement Letzshop"], why: "The platform disclaims liability and takes an unlimited indemnity; there is no cap or exception." }
    GR-002: { status: compliant, evidence: ["Les honoraires convenus sont dus périodiquement", "une commission de vente est prélevée", "La facturation entre Letzshop et le Vendeur"], why: "Fees fall due at the start of each period, commission is deducted per order, and interest is not excluded." }
    GR-003: { status: absent }
    GR-004: { status: absent }
    GR-005: { status: absent }
    GR-006: { status: absent }
    GR-007: { status: absent }
    GR-008: { status: non_compliant, evidence: ["peuvent être traitées par Letzshop aux fins", "sont transmises par Letzshop aux Vendeurs", "assurer la sécurité des données à caractère"], why: "Both parties process buyer data and the GDPR is named, but no role or processing agreement is stated." }
    GR-009: { status: absent }
    GR-010: { status: absent }
    GR-011: { status: absent }
    GR-012: { status: absent }
- file: librelio-general-terms.fr.md
  contract: librelio
  tuned: true
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["le montant des sommes", "Sauf dispositions d’ordre public contraires", "baisse de production, perte de profits", "en cas de perte ou destruction", "en cas de perte commerciale"], why: "Sweeping exclusions and a cap protect only the supplier; fraud, gross fault and injury are not expressly excepted." }
    GR-002: { status: compliant, evidence: ["Les prestations récurrentes sont payables d’avance"], why: "Recurring services are payable in advance, and late interest is not excluded." }
    GR-003: { status: non_compliant, evidence: ["de plein droit, modifier son Service"], why: "Renewal and indexation are acceptable, but the supplier may change the service and terms without a reason." }
    GR-004: { status: absent }
    GR-005: { status: absent }
    GR-006: { status: absent }
    GR-007: { status: absent }
    GR-008: { status: absent }
    GR-009: { status: compliant, evidence: ["resteront la propriété du Client", "aucune cession de propriété intellectuelle", "Les données utilisateur recueillies dans"], why: "The customer keeps its content and data, the supplier keeps the code, and nothing is assigned." }
    GR-010: { status: absent }
    GR-011: { status: absent }
    GR-012: { status: absent }
- file: rakuten-pro-seller-terms.fr.md
  contract: rakuten
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["garantit Rakuten contre tous troubles", "prendre en charge le paiement de toutes", "dégage Rakuten de toute responsabilité"], why: "The seller gives an unlimited indemnity and a release; neither party has a cap." }
    GR-002: { status: compliant, evidence: ["le paiement à terme à échoir", "La Commission est prélevée lors du paiement", "porté sur la même facture", "À titre de pénalités de retard"], why: "Invoices are due within the month, with late interest. The slower remittance of sale proceeds is no invoice term." }
    GR-003: { status: non_compliant, evidence: ["la faculté de modifier les Conditions Particulières", "Ces modifications prendront effet dès leur notification"], why: "Exit is quick, but the platform's own evolving offer is too open a reason for changing the terms." }
    GR-004: { status: non_compliant, evidence: ["montant équivalent à quinze (15) pourcent"], why: "Late payment costs 15% of the debt plus 100 euros, on top of interest and the recovery fee." }
    GR-005: { status: absent }
    GR-006: { status: compliant, evidence: ["La responsabilité de chacune des Parties"], why: "Protects each party, on the definition in French case law." }
    GR-007: { status: absent }
    GR-008: { status: compliant, evidence: ["en tant que responsables distincts de traitement", "individuellement et séparément de toutes les obligations", "respecter les clauses contractuelles types"], why: "The parties are stated to be separate controllers, with standard clauses for access from outside the EEA." }
    GR-009: { status: non_compliant, evidence: ["pendant toute la durée de stockage", "promouvoir cette dernière sur tout support"], why: "The seller keeps ownership, but the licence follows storage, outlasts deletion, and covers advertising the platform in any medium." }
    GR-010: { status: absent }
    GR-011: { status: non_compliant, evidence: ["est régi par la loi française", "soumis au Tribunal de commerce de Paris", "les tribunaux matériellement compétents pour le ressort"], why: "French law and the Paris courts." }
    GR-012: { status: non_compliant, evidence: ["de détourner à son profit"], why: "The ban on diverting the platform's buyers states no end date or territory." }
- file: wengo-expert-terms.fr.md
  contract: wengo
  tuned: true
  book: golden-rules
  side: customer
  rows:
    GR-001: { status: non_compliant, evidence: ["cent cinquante (150) euros par Participant", "responsable des dommages et préjudices directs", "Le Participant accepte d'indemniser MyBestPro SAS", "tout gain manqué, perte d'une chance", "Tout Participant s'engage à garantir et indemniser"], why: "The exceptions are right, but the 150 euro cap protects only the platform; the expert is uncapped." }
    GR-002: { status: absent }
    GR-003: { status: non_compliant, evidence: ["modifier à tout moment le Règlement Intérieur", "irréfragablement réputé avoir accepté lesdits amendements"], why: "The expert may leave at any time, but the platform may change the terms without a reason." }
    GR-004: { status: absent }
    GR-005: { status: absent }
    GR-006: { status: compliant, evidence: ["tout événement relevant de la force majeure", "ne seront pas tenus pour responsables"], why: "Covers the platform and the participants alike, on the French statutory definition." }
    GR-007: { status: absent }
    GR-008: { status: absent }
    GR-009: { status: compliant, evidence: ["déclare être investie des droits sur", "sont la propriété de MyBestPro SAS", "une licence non exclusive et gratuite"], why: "Ownership is stated; the non-exclusive licence over listings serves to publish them and is not said to outlast the contract." }
    GR-010: { status: absent }
    GR-011: { status: non_compliant, evidence: ["EST SOUMIS À LA LOI FRANÇAISE", "TRIBUNAL DE GRANDE INSTANCE DE PARIS", "soient régies par la loi française"], why: "French law and the Paris court." }
    GR-012: { status: non_compliant, evidence: ["prestations proposées sur une plateforme concurrente", "s'interdit en outre d'inciter l'Utilisateur", "la promotion de son site internet personnel"], why: "The expert may not promote rivals or draw users off the platform; no end date is stated." }
- file: cloudtemple-dpa.fr.md
  contract: cloudtemple-dpa
  book: gdpr-28
  side: controller
  rows:
    DPA-01: { status: non_compliant, evidence: ["seront définies par le Responsable de Traitement", "Les finalités du traitement sont déterminées", "traitées sont spécifiées par le Responsable", "catégories de personnes concernées sont identifiées", "La durée du traitement est fixée"], why: "Operations, purposes, data, data subjects and duration are all left for the controller to define later." }
    DPA-02: { status: non_compliant, evidence: ["que sur instruction documentée du Responsable"], why: "Documented instructions are required, but there is no duty to flag an unlawful one." }
    DPA-03: { status: compliant, evidence: ["s'engagent à respecter la confidentialité", "soumises à des obligations appropriées de confidentialité"], why: "Authorised persons must be bound to confidentiality." }
    DPA-04: { status: compliant, evidence: ["appropriées pour garantir la sécurité des données", "mesures techniques et d'organisation appropriées", "mettre en place les mesures suffisantes"], why: "The processor commits to appropriate technical and organisational measures." }
    DPA-05: { status: non_compliant, evidence: ["Pour tout nouveau sous-traitant critique", "toute modification de sous-traitant ultérieur au minimum", "peut être amené à recruter", "ne doit pas recourir à un autre"], why: "Article 13 undercuts article 4.3: only critical sub-processors need consent, others mere notice with no right to object." }
    DPA-06: { status: compliant, evidence: ["doit assister le Responsable de traitement", "Cloud Temple assiste le Responsable de traitement", "assister le Client dans les conditions suivantes"], why: "Help is promised with data subjects' rights, security, breaches and impact assessments." }
    DPA-07: { status: non_compliant, evidence: ["si possible, 48 heures au plus tard", "sans délai indu après en avoir"], why: "The 48 hours apply only where possible, and the breach article sets no limit." }
    DPA-08: { status: compliant, evidence: ["supprimer ou renvoyer les Données", "À l'issue du contrat principal"], why: "Data is deleted or returned at the end, as the controller chooses." }
    DPA-09: { status: compliant, evidence: ["autorisera les audits, y compris les inspections"], why: "Gives the information showing compliance, and allows audits by the controller or its auditor." }
    DPA-10: { status: compliant, evidence: ["clauses contractuelles types approuvées par la Commission", "Tout accès ou transfert de données", "Aucun traitement ou stockage de données", "encadrés par les garanties appropriées du RGPD"], why: "Transfers need written consent and standard clauses or an adequacy decision." }
- file: ipr-helpdesk-mutual-nda.fr.md
  contract: ipr-helpdesk
  book: nda
  side: recipient
  rows:
    NDA-01: { status: compliant, evidence: ["quelles que soient les modalités", "toute autre information devant raisonnablement être considérée", "si elles sont communiquées verbalement"], why: "Defined however communicated; oral and unmarked information must be flagged, but protection is not made conditional on that." }
    NDA-02: { status: compliant, evidence: ["uniquement aux fins prévues entre les Parties", "exclusivement aux fins autorisées prévues par"], why: "Use is confined to the stated purpose." }
    NDA-03: { status: compliant, evidence: ["font déjà partie du domaine public", "déjà connues de la Partie Destinataire", "un tiers qui les possède légalement", "développées de manière indépendante par les employés", "les informations suivantes ne seront pas considérées", "qui sont entrées dans le domaine public"], why: "All four usual exclusions are listed." }
    NDA-04: { status: compliant, evidence: ["qui ont besoin de les connaître", "devra obtenir leur engagement concernant la protection"], why: "Only staff and agents who need to know, bound on the same terms." }
    NDA-05: { status: compliant, evidence: ["devra informer immédiatement la Partie Divulgatrice"], why: "Compelled disclosure is provided for, with immediate notice to the discloser." }
    NDA-06: { status: non_compliant, evidence: ["restera en vigueur à durée indéterminée", "obligation de confidentialité à durée indéterminée"], why: "The duty of secrecy has no end." }
    NDA-07: { status: non_compliant, evidence: ["restituer rapidement ou détruire toutes les copies", "pourra conserver ces documents dans la mesure"], why: "Legally required copies may be kept, but routine backups may not." }
    NDA-08: { status: compliant, evidence: ["accordant ou transférant à l’autre Partie", "une licence, implicite ou explicite"], why: "The discloser keeps ownership and grants no licence." }
    NDA-09: { status: compliant, evidence: ["n’empêchera pas et ne limitera pas", "dommages-intérêts de nature exemplaire ou punitive"], why: "Competition is expressly left free, and damages are for a court, with no fixed penalty." }
    NDA-10: { status: non_compliant, evidence: ["régi par et interprété selon la législation", "relèveront de la compétence des tribunaux"], why: "Both the law and the court are left blank." }
- file: ministry-telework-2008.nl.md
  contract: ministry-telework
  book: belgian-hr
  rows:
    HR-01: { status: non_compliant, evidence: ["worden afspraken gemaakt over telewerken", "Deze worden vastgelegd met gebruikmaking van"], why: "Arrangements are recorded on a form, but the text requires nothing on reachability or technical support." }
    HR-02: { status: non_compliant, evidence: ["houdende regels betreffende vrijwillig telewerken", "de dagdelen waarop de ambtenaar wil telewerken", "wordt ingediend met gebruikmaking van een formulier", "een in onderling overleg af te spreken"], why: "Telework is at the official's request, but equal working conditions are not stated." }
    HR-03: { status: non_compliant, evidence: ["gebruik zal maken van een eigen computer", "ontvangt een onbelaste vergoeding van"], why: "Workers must use their own computer for a flat allowance; connections are not paid." }
- file: okp4-telework.fr.md
  contract: okp4-telework
  book: belgian-hr
  rows:
    HR-01: { status: non_compliant, evidence: ["informer son responsable par mail"], why: "An e-mail to the manager is enough; there is no individual written agreement." }
    HR-02: { status: non_compliant, evidence: ["de façon volontaire en utilisant les technologies", "qui souhaite effectuer une période de télétravail"], why: "Telework is voluntary, but equal working conditions are not stated." }
    HR-03: { status: absent }
