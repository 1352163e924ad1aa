# Model-written and model-labelled.
rule: GR-001
headings: [Liability, Limitation of liability, Liability cap, Exclusions and limitations, Our liability to you, Liability and indemnity, Warranties and liability, Damages, Responsabilité, Responsabilités, Limitation de responsabilité, Responsabilité du Prestataire, Responsabilité et assurances, Garantie et responsabilité, Plafond d'indemnisation, Exclusion de responsabilité, Responsabilité des Parties, Étendue de la responsabilité, Exonération, Aansprakelijkheid, Beperking van aansprakelijkheid, Aansprakelijkheidsbeperking, Aansprakelijkheid en vrijwaring, Aansprakelijkheid van Leverancier, Garantie en aansprakelijkheid, Aansprakelijkheid en verzekering, Exoneratie, Schade, Uitsluiting van aansprakelijkheid, Onze aansprakelijkheid]
groups:
  - meets: [1]
    fr:
      - "En tout état de cause, la responsabilité du Prestataire est limitée au montant total hors taxes effectivement payé par le Client au titre du Contrat."
      - "Si la responsabilité de Valdorex devait néanmoins être retenue, elle ne pourrait excéder le prix de la commande à l'origine du dommage."
      - "Le montant des dommages et intérêts pouvant être mis à la charge du Fournisseur est plafonné, toutes causes confondues, à 250.000 euros."
      - "Notre responsabilité se limite dans tous les cas à la valeur facturée des marchandises concernées, hors TVA."
      - "De convention expresse, l'indemnité due par Kerlio en réparation des préjudices directs, personnels et certains ne saurait dépasser le montant des honoraires perçus pour la mission."
      - "La responsabilité civile professionnelle du Cabinet est limitée au montant couvert par sa police d'assurance, soit 1.250.000 EUR par sinistre."
      - "La garantie du Prestataire est limitée au montant HT payé par le Client pour la fourniture des Services."
      - "Le Vendeur ne sera en aucun cas tenu à une indemnisation supérieure au prix d'achat des produits défectueux."
      - "Dans l'hypothèse où une faute serait prouvée à son encontre, Nubelis ne sera redevable que d'une somme au plus égale à la valeur du marché."
      - "Sauf en cas de dol, la responsabilité contractuelle et extracontractuelle de la Société est plafonnée à cent mille euros (100 000 €)."
      - "Le droit à réparation du Client s'exerce dans la limite des sommes qu'il a versées en contrepartie des Prestations en cause."
      - "Plafond de responsabilité du Titulaire | 500 000 € par sinistre et par année d'assurance"
      - "Pour les pertes et avaries, la responsabilité de Transmeuse est limitée à 8,33 DTS par kilogramme de poids brut, avec un maximum de 60.000 euros par événement."
      - "Notre responsabilité globale envers vous, quel qu'en soit le fondement, n'excédera pas le total des sommes que vous nous avez réglées."
    nl:
      - "De aansprakelijkheid van Opdrachtnemer is in alle gevallen beperkt tot het bedrag van de voor de opdracht bedongen prijs (exclusief btw)."
      - "Indien Veltrix aansprakelijk mocht zijn voor enigerlei schade, dan is die aansprakelijkheid beperkt tot maximaal de factuurwaarde van de order, althans tot dat gedeelte van de order waarop de aansprakelijkheid betrekking heeft."
      - "In geen geval zal de totale vergoeding voor directe schade, op welke rechtsgrond dan ook, meer bedragen dan € 500.000 (vijfhonderdduizend euro)."
      - "Iedere aansprakelijkheid van Bureau Maasrand is beperkt tot het bedrag dat in het desbetreffende geval onder haar beroepsaansprakelijkheidsverzekering wordt uitgekeerd, vermeerderd met het eigen risico."
      - "Onze aansprakelijkheid kan nooit hoger zijn dan de waarde van de geleverde goederen."
      - "Keert de verzekeraar om welke reden ook niet uit, dan is de door Leverancier te vergoeden schade gemaximeerd op tweemaal het honorarium."
      - "De Dienstverlener is hoogstens gehouden tot terugbetaling van de prijs die de Klant voor de betrokken diensten heeft betaald."
      - "Behoudens bedrog blijft de contractuele en buitencontractuele aansprakelijkheid van Lumivo begrensd tot 150.000 EUR."
      - "De schadevergoeding waartoe de Verkoper kan worden gehouden, zal de koopprijs in geen geval overschrijden."
      - "De aansprakelijkheid van Gebruiker is in ieder geval steeds beperkt tot het bedrag der uitkering van zijn verzekeraar in voorkomend geval."
      - "Zijn we toch aansprakelijk, dan betalen we je nooit meer dan het totale bedrag van de opdracht."
      - "Maximale aansprakelijkheid Opdrachtnemer | € 1.000.000 per gebeurtenis en € 2.000.000 per jaar"
      - "Scheldecargo vergoedt ten hoogste 4 SDR per kilogram beschadigd of verloren brutogewicht, met een maximum van 100.000 SDR per gebeurtenis of reeks van gebeurtenissen met dezelfde oorzaak."
    en:
      - "The Supplier's total liability, whether in contract, tort or otherwise, shall not exceed the total price paid under the relevant Order."
      - "In no event shall Corvane's aggregate liability arising out of this Agreement be greater than EUR 250,000."
      - "Our liability is limited to the amount paid out under our professional indemnity insurance, plus the deductible."
      - "Any damages payable by the Consultant are capped at the fees received for the assignment concerned."
      - "The Seller's maximum liability for any claim shall be the invoice value of the Goods."
      - "Save for fraud, Brightmoor will not be liable for more than 150% of the Contract Price."
  - meets: [1, 5]
    fr:
      - "La responsabilité totale de Nubelis est limitée aux sommes payées par le Client au cours des douze (12) mois précédant le fait générateur."
      - "Tous préjudices confondus, l'indemnisation due par le Prestataire ne pourra excéder le montant de la redevance annuelle."
      - "La responsabilité cumulée de l'Éditeur est plafonnée, par année contractuelle, au montant facturé pendant les 12 derniers mois."
      - "En aucun cas Ostrane ne sera tenue de verser un montant supérieur aux commissions perçues du Marchand durant les vingt-quatre mois antérieurs à la réclamation."
      - "Notre responsabilité ne dépassera pas le prix que vous avez payé pour le Service pendant l'année précédant l'incident."
      - "Les dommages-intérêts à charge du Fournisseur sont limités à l'équivalent d'un an d'abonnement."
      - "Le plafond d'indemnisation de l'Hébergeur est fixé au montant encaissé sur les douze mois précédant la survenance du dommage, quel que soit le nombre de réclamations."
    nl:
      - "De totale aansprakelijkheid van Veltrix is beperkt tot de vergoedingen die de Klant heeft betaald in de twaalf (12) maanden voorafgaand aan het schadeveroorzakende feit."
      - "Bij een duurovereenkomst is de aansprakelijkheid van leverancier gemaximeerd op het totaal van de vergoedingen (excl. btw) bedongen voor één jaar."
      - "Per gebeurtenis, waarbij een reeks samenhangende gebeurtenissen als één geldt, vergoedt Datakade niet meer dan wat Opdrachtgever over de laatste 12 maanden verschuldigd was."
      - "De door de Dienstverlener verschuldigde schadevergoeding bedraagt maximaal de jaarlijkse abonnementsprijs."
      - "Onze aansprakelijkheid gaat nooit verder dan het bedrag dat u ons in het jaar vóór het incident heeft betaald."
      - "Lumivo kan voor niet meer worden aangesproken dan de licentievergoedingen van de voorbije vierentwintig maanden."
    en:
      - "Corvane's total cumulative liability will not exceed the fees paid by Customer in the twelve (12) months preceding the event giving rise to the claim."
      - "The Provider's liability in any contract year is limited to the annual subscription fee."
      - "We will never owe you more in damages than you paid us during the 12 months before the claim arose."
      - "The Vendor's aggregate liability is capped at the charges for the preceding twenty-four months."
  - meets: [1, 2]
    fr:
      - "La responsabilité de chacune des Parties est limitée, tous dommages confondus, à la somme de 500.000 euros."
      - "Aucune des Parties ne pourra être tenue envers l'autre au-delà du montant total du Contrat."
      - "Les Parties conviennent que leur responsabilité respective est plafonnée au prix stipulé dans le Bon de commande."
      - "L'indemnité due par une Partie à l'autre en raison d'un manquement n'excédera pas un million d'euros par sinistre."
      - "La responsabilité de Kerlio comme celle du Client ne peut dépasser la valeur globale des Prestations commandées."
      - "Plafond de responsabilité, pour l'une et l'autre Partie | 300 000 EUR"
    nl:
      - "De aansprakelijkheid van elke Partij is beperkt tot 500.000 euro per schadegeval."
      - "Partijen zijn over en weer niet verder aansprakelijk dan tot het bedrag van de totale opdrachtsom."
      - "De partij die toerekenbaar tekortschiet, is tegenover de andere partij aansprakelijk tot ten hoogste € 1.250.000 per gebeurtenis."
      - "Geen van beide partijen is gehouden tot een hogere schadevergoeding dan de totale contractwaarde."
      - "Zowel voor Datakade als voor de Klant geldt een maximale aansprakelijkheid van 200.000 EUR."
      - "De wederzijdse aansprakelijkheid van partijen is geplafonneerd op tweemaal de overeengekomen prijs."
    en:
      - "Each party's total liability under this Agreement is limited to EUR 1,000,000."
      - "Neither party shall be liable to the other for more than the total Contract value."
      - "The maximum liability of either Brightmoor or the Customer is the amount payable under the applicable Statement of Work."
      - "The parties' respective liability is capped at EUR 400,000 in the aggregate."
  - meets: [1, 2, 5]
    fr:
      - "La responsabilité globale de chaque Partie ne pourra excéder les sommes payées ou dues au titre des douze mois précédant l'événement dommageable."
      - "En aucun cas la responsabilité cumulée de l'une ou l'autre des parties et de ses affiliées ne dépassera le montant versé par le Client pendant les 12 mois antérieurs au premier incident."
      - "Chacune des Parties ne répond des dommages directs qu'à concurrence d'une année de redevances."
      - "Ni Ostrane ni le Partenaire ne seront redevables d'une indemnité supérieure au double de la rémunération annuelle."
      - "Votre responsabilité et la nôtre sont chacune plafonnées aux frais facturés sur les douze derniers mois."
    nl:
      - "De totale aansprakelijkheid van ieder der Partijen bedraagt niet meer dan de vergoedingen die in de twaalf maanden vóór de gebeurtenis betaald of verschuldigd waren."
      - "Geen der partijen is per contractjaar aansprakelijk voor een bedrag dat de jaarvergoeding te boven gaat."
      - "Voor beide Partijen is de te vergoeden schade beperkt tot hetgeen over de voorafgaande 12 maanden werd gefactureerd."
      - "Noch Orbanta, noch de Afnemer hoeft de ander meer te vergoeden dan tweemaal de jaarlijkse contractwaarde."
      - "Elke partij is slechts aansprakelijk ten belope van de abonnementsgelden voor één jaar."
    en:
      - "In no event will either party's aggregate liability exceed the amounts paid or payable by Customer in the twelve months preceding the first incident."
      - "Each Party's liability per contract year is capped at 100% of the annual Charges."
      - "Neither party's total liability shall exceed the greater of EUR 100,000 and the fees for the previous 12 months."
      - "Your liability to us and ours to you are each limited to one year's fees."
  - meets: [1, 3]
    fr:
      - "Sauf dol ou faute lourde, la responsabilité du Prestataire est limitée au montant des sommes versées au titre de la commande."
      - "Hormis le cas de faute lourde ou intentionnelle, Valdorex ne pourra être condamnée à un montant supérieur au prix du Contrat."
      - "Notre responsabilité est plafonnée à la valeur des biens livrés, excepté en cas de fraude, de dol ou de faute grave de notre part ou de nos préposés."
      - "En dehors de toute faute lourde ou dolosive, l'indemnisation à charge du Fournisseur n'excédera pas 200 000 euros."
      - "Sous réserve de sa faute intentionnelle ou de sa négligence grave, Solvéane n'est tenue qu'à hauteur des honoraires facturés pour la mission."
      - "La réparation due par l'Agence ne peut dépasser le budget convenu, à moins que le dommage ne résulte de son dol ou de sa faute lourde."
    nl:
      - "Behoudens opzet of zware fout is de aansprakelijkheid van de Dienstverlener beperkt tot het bedrag van de opdracht."
      - "Behalve in geval van bedrog, opzettelijke fout of grove nalatigheid kan Orbanta nooit tot meer gehouden zijn dan de factuurwaarde van de levering."
      - "Tenzij de schade het gevolg is van opzet of grove schuld, vergoedt Opdrachtnemer ten hoogste € 250.000."
      - "Onze aansprakelijkheid blijft, uitgezonderd bij opzet of grove fout van onszelf of onze aangestelden, beperkt tot de prijs van de werken."
      - "Voor zover geen sprake is van opzet of bewuste roekeloosheid, is Bureau Maasrand slechts aansprakelijk tot het bedrag van het honorarium."
      - "De Verkoper is, buiten het geval van zijn bedrog of zware fout, maximaal aansprakelijk voor de aankoopprijs."
    en:
      - "Except in the case of fraud, wilful misconduct or gross negligence, the Supplier's liability is limited to the Contract Price."
      - "Unless caused by its intent or gross negligence, Tessaly is liable for damage only up to EUR 300,000."
      - "Save for intentional or gross fault, our liability shall not exceed the value of the order."
  - meets: [1, 3, 5]
    fr:
      - "Sauf faute lourde ou dolosive, la responsabilité de Solvéane ne saurait excéder les redevances réglées au cours des douze derniers mois."
      - "À l'exception des cas de dol et de faute grave, le Prestataire indemnise le Client dans la limite du prix annuel des Services."
    nl:
      - "Behoudens bedrog, opzet of zware fout is Lumivo hooguit aansprakelijk voor de bedragen die tijdens de laatste twaalf maanden werden aangerekend."
      - "De aansprakelijkheid van Leverancier is beperkt tot één jaarvergoeding, tenzij hem opzet of grove schuld te verwijten valt."
    en:
      - "Other than for gross negligence or wilful misconduct, Tessaly's liability is capped at the fees paid in the prior twelve months."
  - meets: [1, 2, 3]
    fr:
      - "Sauf dol ou faute lourde, la responsabilité de chaque Partie est plafonnée au montant total du marché."
      - "Hors faute intentionnelle ou lourde, aucune des Parties ne devra à l'autre plus de 750.000 euros de dommages et intérêts."
    nl:
      - "Behalve bij opzet of zware fout is de aansprakelijkheid van elk van de Partijen beperkt tot de waarde van de Overeenkomst."
      - "Partijen zijn jegens elkaar tot maximaal € 500.000 aansprakelijk, behoudens opzet of grove schuld."
    en:
      - "Except for fraud, gross negligence or wilful misconduct, neither party's liability will exceed EUR 500,000."
  - meets: [1, 3, 4]
    fr:
      - "Sauf dommage corporel, faute lourde ou dol, la responsabilité de Kerlio est limitée au prix des Prestations."
      - "Excepté en cas de décès, d'atteinte à l'intégrité physique ou de faute intentionnelle ou grave, le Fournisseur ne répond qu'à concurrence de 100.000 EUR."
    nl:
      - "Behoudens opzet, zware fout of aantasting van het leven of de fysieke integriteit is de aansprakelijkheid van Veltrix beperkt tot de contractprijs."
      - "Buiten overlijden, lichamelijk letsel, bedrog en grove fout vergoedt de Aannemer nooit meer dan de aannemingssom."
    en:
      - "Except for death, personal injury, fraud or gross negligence, the Provider's liability shall not exceed the total fees under the Order Form."
  - meets: [1, 2, 3, 4, 5]
    fr:
      - "Hormis le dol, la faute lourde, le décès et les dommages corporels, chaque Partie n'est responsable que dans la limite de douze mois de redevances."
    nl:
      - "Behalve bij opzet, grove schuld, dood of letsel is de aansprakelijkheid van beide partijen beperkt tot de vergoedingen over twaalf maanden."
    en:
      - "Save for fraud, wilful default, gross negligence, death or bodily injury, each party's liability is limited to twelve months' Charges."
  - meets: [3]
    fr:
      - "Les limitations et exclusions qui précèdent ne s'appliquent pas en cas de dol ou de faute lourde."
      - "Aucune disposition des présentes n'a pour effet d'exonérer Valdorex de sa fraude, de sa faute intentionnelle ou de sa faute grave."
      - "Le Prestataire n'est responsable que de son dol et de sa faute lourde ou de ceux de ses préposés."
      - "Ce plafond est écarté lorsque le préjudice résulte d'une faute lourde ou dolosive de la Partie défaillante."
      - "La responsabilité de chaque Partie demeure illimitée en cas de fraude, de négligence grave ou de faute intentionnelle."
      - "Sauf faute lourde ou intentionnelle de sa part, Nubelis ne répond pas des dommages indirects."
      - "Notre responsabilité ne peut être engagée qu'en cas de dol ou de faute grave dûment établis."
      - "Le présent article ne limite pas la réparation des dommages causés intentionnellement ou par une faute lourde."
      - "(b) les dommages résultant d'un dol ou d'une faute lourde, pour lesquels aucun plafond n'est applicable ;"
    nl:
      - "De in dit artikel opgenomen beperkingen van de aansprakelijkheid gelden niet indien de schade te wijten is aan opzet of grove schuld van Gebruiker."
      - "De hiervoor bedoelde uitsluitingen en beperkingen komen te vervallen indien en voor zover de schade het gevolg is van opzet of bewuste roekeloosheid van leverancier."
      - "Niets in deze voorwaarden beperkt de aansprakelijkheid van Orbanta voor bedrog, opzet of zware fout."
      - "De Dienstverlener is enkel aansprakelijk voor zijn opzet, zijn zware fout of die van zijn aangestelden."
      - "Bij fraude, opzettelijk wangedrag of grove nalatigheid is een Partij onbeperkt aansprakelijk."
      - "Datakade is niet aansprakelijk voor gevolgschade, behoudens in geval van opzet of grove fout."
      - "Op het maximum kan geen beroep worden gedaan wanneer er sprake is van opzet of grove schuld aan de zijde van de tekortschietende partij."
      - "Deze beperking geldt natuurlijk niet als wij de schade met opzet of door grove nalatigheid hebben veroorzaakt."
      - "Het voorgaande laat de aansprakelijkheid wegens opzet of bewuste roekeloosheid onverlet."
    en:
      - "The limitations in this Section do not apply to fraud, gross negligence or wilful misconduct."
      - "Nothing in these Terms excludes or limits Corvane's liability for its intentional fault or gross fault."
      - "Liability for wilful intent or deliberate recklessness is unlimited."
      - "The Supplier is liable only for damage caused by its fraud, intent or gross negligence."
      - "Neither party may rely on the cap where the loss results from its own gross negligence or intentional breach."
  - meets: [4]
    fr:
      - "Rien dans le Contrat ne limite ni n'exclut la responsabilité en cas de décès ou de dommage corporel."
      - "Le plafond ci-dessus ne vise pas les atteintes à la vie ou à l'intégrité physique des personnes."
      - "Les dommages corporels sont indemnisés sans limitation de montant."
      - "Ostrane n'exclut pas sa responsabilité pour la mort ou les blessures causées par sa négligence."
      - "Ces limitations ne sont pas applicables aux préjudices corporels ni aux cas où la loi les interdit."
    nl:
      - "Geen enkele bepaling sluit de aansprakelijkheid voor overlijden of lichamelijk letsel uit of beperkt deze."
      - "Het plafond is niet van toepassing op schade door aantasting van het leven of de fysieke integriteit van een persoon."
      - "De beperking vervalt bij aanspraken op schadevergoeding ten gevolge van dood of letsel."
      - "Voor personenschade blijft Scheldecargo zonder beperking aansprakelijk."
      - "Lichamelijke schade valt buiten de hierboven vermelde uitsluitingen en maxima."
    en:
      - "Nothing in this Agreement limits liability for death or personal injury caused by negligence."
      - "The cap does not apply to claims for bodily injury or loss of life."
      - "We do not exclude our liability for death, personal injury or fraudulent misrepresentation."
  - meets: [3, 4]
    fr:
      - "Aucune des Parties n'exclut ni ne limite sa responsabilité en cas de dol, de faute lourde, de décès ou de préjudice corporel."
      - "Les plafonds prévus au présent article ne jouent pas en cas de dommages corporels, de faute lourde ou de faute dolosive."
      - "Solvéane reste pleinement responsable de sa fraude, de sa faute intentionnelle ou grave et de toute atteinte à la vie ou à l'intégrité physique."
      - "Ne sont soumis à aucune limitation : (i) le décès et les lésions corporelles, (ii) la fraude et la négligence grave, (iii) la violation de la confidentialité."
      - "Rien dans ces conditions ne restreint notre responsabilité pour faute lourde ou intentionnelle, pour blessure ou décès, ou toute autre responsabilité qui ne peut être légalement écartée."
    nl:
      - "Niets in deze Overeenkomst beperkt of sluit de aansprakelijkheid van een Partij uit voor bedrog, opzet, zware fout, overlijden of lichamelijk letsel."
      - "De beperkingen gelden niet (a) bij dood of letsel, (b) bij opzet of grove schuld en (c) bij schending van intellectuele eigendomsrechten."
      - "Veltrix blijft onverkort aansprakelijk voor haar opzettelijke of zware fout en voor fouten die het leven of de fysieke integriteit aantasten."
      - "Wij beperken onze aansprakelijkheid niet voor letselschade, overlijden, fraude of grove nalatigheid."
      - "Van het plafond zijn uitgezonderd: lichamelijke schade en schade veroorzaakt door opzet of bewuste roekeloosheid."
    en:
      - "Nothing in this Agreement excludes or limits either party's liability for (a) death or personal injury, (b) fraud, or (c) gross negligence or wilful misconduct."
      - "Brightmoor's liability for intent, gross negligence and injury to life, body or health remains unlimited."
      - "These exclusions and caps shall not apply to bodily harm, death, intentional fault or gross fault."
  - meets: [1]
    fails: [5]
    fr:
      - "La responsabilité de Nubelis est limitée aux sommes payées par le Client au cours des six (6) mois précédant le fait générateur."
      - "En toute hypothèse, l'indemnisation ne pourra excéder le montant de la dernière facture acquittée."
      - "La responsabilité totale du Prestataire est plafonnée à trois mois de redevances."
      - "Notre responsabilité globale envers vous ne dépassera en aucun cas cent euros (100 €)."
      - "Les dommages et intérêts dus par l'Hébergeur ne sauraient être supérieurs au prix de l'abonnement du mois durant lequel l'incident est survenu."
      - "Si la responsabilité d'Ostrane était retenue, elle serait cantonnée aux commissions perçues pendant les 3 derniers mois."
      - "Le Fournisseur ne sera tenu, tous préjudices confondus, qu'à hauteur d'une mensualité."
      - "La réparation à charge de la Société est limitée à un euro symbolique."
      - "L'indemnité maximale due par Kerlio correspond à 10 % du montant annuel du Contrat."
      - "La responsabilité de l'Opérateur n'excède pas les montants facturés au titre du semestre écoulé."
      - "Plafond de responsabilité | 50 % des redevances versées au cours des douze derniers mois"
      - "Valdorex répond du dommage à concurrence de 250 EUR au maximum, quel que soit le prix payé."
    nl:
      - "De totale aansprakelijkheid van Veltrix is beperkt tot de vergoedingen die de Klant heeft betaald in de zes (6) maanden voorafgaand aan het schadeveroorzakende feit."
      - "Bij een opdracht met een langere looptijd wordt de aansprakelijkheid verder beperkt tot het over de laatste drie maanden verschuldigde honorarium."
      - "De schadevergoeding bedraagt nooit meer dan het bedrag van de laatste factuur."
      - "Onze aansprakelijkheid is in alle gevallen beperkt tot € 100."
      - "Datakade vergoedt hoogstens één maand abonnementsgeld."
      - "De aansprakelijkheid van de Dienstverlener kan de bedragen die in het afgelopen kwartaal werden gefactureerd niet overschrijden."
      - "Heb je schade door onze fout, dan krijg je maximaal terug wat je in de 3 maanden daarvoor aan ons hebt betaald."
      - "Opdrachtnemer is tot niet meer gehouden dan 25% van de jaarlijkse vergoeding."
      - "Lumivo is slechts aansprakelijk ten belope van een symbolische euro."
      - "Per schadegeval geldt voor Leverancier een maximum gelijk aan de maandelijkse vergoeding, en in elk geval 500 euro."
      - "Voor duurovereenkomsten is de te vergoeden schade gemaximeerd op het factuurbedrag over het laatste halfjaar."
    en:
      - "Corvane's total cumulative liability will not exceed the fees paid by Customer in the six (6) months preceding the event giving rise to the claim."
      - "Our aggregate liability to you is limited to one hundred euros (EUR 100)."
      - "The Provider's liability shall not exceed the amount of the last invoice."
      - "Damages recoverable from Tessaly are capped at three months' subscription fees."
      - "The Supplier's maximum liability is the monthly charge for the month in which the failure occurred."
      - "In no event shall the Company be liable for more than the lesser of the fees paid and $50."
  - meets: [1, 2]
    fails: [5]
    fr:
      - "La responsabilité de chaque Partie est plafonnée aux montants facturés durant les six mois précédant la réclamation."
      - "Aucune des Parties ne devra à l'autre une indemnité supérieure à trois mensualités."
    nl:
      - "De aansprakelijkheid van elke Partij is beperkt tot de vergoedingen van de laatste zes maanden."
      - "Partijen zijn over en weer ten hoogste aansprakelijk voor drie maandtermijnen."
    en:
      - "Neither party's liability will exceed the fees paid in the three months before the claim."
      - "Each party's total liability is limited to six months of Charges."
  - meets: [1, 3]
    fails: [5]
    fr:
      - "Sauf dol ou faute lourde, la responsabilité de Solvéane est limitée aux sommes perçues au cours des six derniers mois."
      - "Hors faute intentionnelle ou grave, nous ne vous devrons pas davantage que le montant de votre dernière facture mensuelle."
    nl:
      - "Behoudens opzet of zware fout is de aansprakelijkheid van Orbanta beperkt tot wat de Klant de voorbije zes maanden heeft betaald."
      - "Tenzij sprake is van opzet of grove schuld vergoedt Opdrachtnemer maximaal het laatst gefactureerde maandbedrag."
    en:
      - "Except for wilful misconduct or gross negligence, our liability is capped at the fees for the last three months."
  - fails: [5]
    fr:
      - "La Société décline toute responsabilité, de quelque nature que ce soit, au titre du présent Contrat."
      - "En aucun cas Ostrane ne pourra être tenue responsable d'un quelconque dommage, direct ou indirect, quelle qu'en soit la cause."
      - "Toute responsabilité du Prestataire, tant contractuelle qu'extracontractuelle, est exclue."
      - "Le Client ne pourra prétendre à aucune indemnité de la part du Fournisseur, pour quelque motif et quelque préjudice que ce soit."
      - "Dans toute la mesure permise par la loi, nous excluons toute responsabilité pour tous dommages directs ou indirects liés aux Services."
    nl:
      - "Iedere aansprakelijkheid van Leverancier, uit welken hoofde ook, is uitgesloten."
      - "Lumivo is nimmer aansprakelijk voor enige schade, direct of indirect, van welke aard en door welke oorzaak dan ook."
      - "Wij aanvaarden geen enkele aansprakelijkheid in verband met de overeenkomst of de uitvoering ervan."
      - "De Klant kan in geen enkel geval en op geen enkele grond aanspraak maken op enige schadevergoeding vanwege de Dienstverlener."
      - "Voor zover wettelijk toegestaan wijst Datakade alle aansprakelijkheid voor alle rechtstreekse en onrechtstreekse schade af."
    en:
      - "The Company shall have no liability whatsoever under or in connection with this Agreement."
      - "To the fullest extent permitted by law, Tessaly excludes all liability for any damages of any kind, direct or indirect."
      - "Under no circumstances will we be liable to you for any loss, however caused."
  - meets: [1]
    fails: [3]
    fr:
      - "Même en cas de faute lourde, la responsabilité du Prestataire est limitée au prix de la commande."
      - "La responsabilité de Valdorex, y compris pour sa faute grave ou celle de ses préposés, ne peut excéder 100.000 euros."
      - "Quelle que soit la gravité de la faute, fût-elle lourde, l'indemnité est plafonnée à la valeur du marché."
    nl:
      - "Zelfs in geval van zware fout is de aansprakelijkheid van de Dienstverlener beperkt tot het bedrag van de opdracht."
      - "Ook bij grove schuld of grove nalatigheid vergoedt Scheldecargo niet meer dan 75.000 euro."
      - "Onze aansprakelijkheid, met inbegrip van die voor grove fout, bedraagt maximaal de factuurwaarde van de goederen."
    en:
      - "Even in the event of gross negligence, the Supplier's liability shall not exceed the Contract Price."
      - "Brightmoor's liability, including for gross fault, is capped at EUR 200,000."
  - fails: [3]
    fr:
      - "Les limitations du présent article s'appliquent également en cas de faute lourde."
      - "Le Vendeur ne répond pas des dommages indirects, même s'ils résultent de sa faute grave."
      - "Kerlio s'exonère de sa faute lourde ainsi que de la faute lourde ou intentionnelle de ses agents d'exécution."
      - "Notre responsabilité n'est engagée qu'en cas de dol personnel, à l'exclusion de toute faute, même lourde."
      - "Le plafond demeure opposable au Client, y compris en cas de négligence grave ou de manquement délibéré."
    nl:
      - "Deze beperkingen gelden ook in geval van zware fout van de Leverancier of zijn aangestelden."
      - "Orbanta is niet aansprakelijk voor gevolgschade, zelfs niet bij grove fout."
      - "De uitsluiting blijft van kracht ongeacht of de schade door opzet of grove schuld van personeel is ontstaan."
      - "De Verkoper staat alleen in voor eigen bedrog en dus niet voor zijn lichte of zware fout."
      - "Aansprakelijkheid voor grove nalatigheid wordt eveneens uitdrukkelijk uitgesloten."
    en:
      - "The exclusions in this clause apply even where the loss is caused by gross negligence or wilful misconduct."
      - "Corvane shall not be liable for lost profits, including in case of its gross fault."
      - "The cap applies regardless of the degree of fault, deliberate breach included."
  - fails: [3, 5]
    fr:
      - "Toute responsabilité de la Société est exclue, quel que soit le dommage, même en cas de faute lourde."
    nl:
      - "Wij zijn voor geen enkele schade aansprakelijk, ook niet wanneer zij door onze zware fout is veroorzaakt."
    en:
      - "We accept no liability of any kind, even for our gross negligence."
  - meets: [1]
    fails: [4]
    fr:
      - "La responsabilité du Prestataire, tous dommages corporels, matériels et immatériels confondus, est limitée à 300 000 euros."
      - "En cas de décès ou de lésion corporelle, l'indemnité due par Transmeuse ne dépassera pas 500.000 EUR par événement."
    nl:
      - "De aansprakelijkheid van leverancier voor schade door dood, lichamelijk letsel of materiële beschadiging van zaken is beperkt tot € 1.250.000."
      - "Voor personen- en zaakschade samen vergoedt Bureau Maasrand nooit meer dan € 500.000 per gebeurtenis."
      - "De totale vergoeding wegens overlijden of letsel bedraagt in geen geval meer dan één miljoen euro."
    en:
      - "The Supplier's liability for death, bodily injury or damage to property is limited to EUR 1,250,000 per event."
  - fails: [4]
    fr:
      - "Le Loueur ne pourra être tenu responsable des dommages corporels ou matériels causés par le matériel."
      - "Les exclusions ci-dessus valent aussi pour le décès et les blessures."
      - "Valdorex n'est tenue à aucune indemnisation pour les accidents de personnes, même mortels."
    nl:
      - "De Verhuurder is niet aansprakelijk voor lichamelijke of stoffelijke schade die door het gehuurde wordt veroorzaakt."
      - "Deze beperking geldt eveneens voor letselschade en overlijden."
      - "Veltrix sluit elke aansprakelijkheid voor ongevallen met personen, met of zonder dodelijke afloop, uit."
    en:
      - "Tessaly is not liable for any personal injury or death resulting from use of the Equipment."
      - "This limitation extends to all claims, including those for bodily injury."
  - fails: [1]
    fr:
      - "La responsabilité du Fournisseur au titre du Contrat est illimitée."
      - "Le Titulaire répond de l'intégralité des dommages causés à l'Acheteur, sans limitation de montant."
      - "Les Parties conviennent qu'aucun plafond de responsabilité ne s'applique au présent Contrat."
      - "Toute clause limitative ou exonératoire de responsabilité du Vendeur est inopposable à Solvéane, qui a droit à une réparation sans plafond."
      - "Chaque Partie est responsable sans limite de tout préjudice résultant de ses manquements."
      - "Le Client engage sa responsabilité de manière illimitée envers Nubelis pour toute inexécution."
    nl:
      - "De Leverancier is onbeperkt aansprakelijk voor alle schade die uit de uitvoering van de Overeenkomst voortvloeit."
      - "De aansprakelijkheid van Opdrachtnemer is niet aan enig maximum gebonden."
      - "Partijen komen geen beperking van aansprakelijkheid overeen."
      - "Orbanta aanvaardt geen enkele aansprakelijkheidsbeperking van de Verkoper, die alle schade zonder plafond vergoedt."
      - "De aansprakelijkheid van de Klant onder deze voorwaarden is ongelimiteerd."
    en:
      - "The Supplier's liability under this Agreement shall be unlimited."
      - "No cap or other limit applies to either party's liability."
      - "The Contractor is liable to Brightmoor, without limit in amount, for all loss arising from any breach."
  - fails: [2]
    fr:
      - "Ce plafond est stipulé au seul bénéfice du Prestataire et le Client ne peut s'en prévaloir."
      - "Les limitations du présent article ne profitent pas au Marchand."
      - "Seule Kerlio peut invoquer la limitation de responsabilité qui précède."
    nl:
      - "Deze beperking strekt uitsluitend ten voordele van de Leverancier; de Klant kan zich er niet op beroepen."
      - "Het aansprakelijkheidsplafond geldt niet voor de Afnemer."
      - "Alleen Datakade komt een beroep op het genoemde maximum toe."
    en:
      - "The cap benefits the Provider only and does not limit the Customer's liability."
      - "The Reseller may not rely on the limitations in this Section."
  - mentions: true
    fr:
      - "Le Prestataire ne pourra en aucun cas être tenu responsable des dommages indirects, tels que perte de bénéfice, de clientèle, de données ou atteinte à l'image."
      - "Aucune des Parties ne répond envers l'autre des préjudices indirects ou immatériels."
      - "Nubelis est soumise à une obligation de moyens et sa responsabilité ne peut être engagée que sur faute prouvée."
      - "La responsabilité du Fournisseur est limitée aux seuls dommages directs et prévisibles."
      - "Nous déclinons toute responsabilité en cas de mauvaise utilisation du produit ou de non-respect de la notice."
      - "Ostrane ne saurait être tenue pour responsable des interruptions du réseau Internet ni des défaillances des opérateurs tiers."
      - "Chaque Partie est responsable des conséquences de ses fautes, erreurs ou omissions dans les conditions du droit commun."
      - "Toute action en responsabilité doit être intentée dans les douze mois de la survenance du dommage, à peine de forclusion."
      - "Le Client garantit Kerlio contre tout recours de tiers et l'indemnise de l'ensemble des condamnations, frais et honoraires qui en résulteraient."
      - "Les Parties reconnaissent que le prix reflète la répartition des risques et la limitation de responsabilité qui en découle."
      - "La Partie lésée prend toutes les mesures raisonnables pour limiter son dommage."
      - "Les présentes limitations survivent à la résolution du Contrat."
      - "Sont notamment considérés comme indirects le manque à gagner, la perte de chiffre d'affaires, le trouble commercial et l'augmentation des frais généraux."
      - "Valdorex n'assume aucune responsabilité quant aux erreurs résultant d'informations inexactes ou incomplètes transmises par le Client."
      - "La responsabilité de la Société ne saurait être recherchée pour le contenu des annonces publiées par les Vendeurs."
      - "Le Titulaire est responsable de tous les dommages causés par son personnel aux biens de l'Acheteur à l'occasion des prestations."
      - "Rien dans les présentes n'exclut une responsabilité qui ne peut l'être en vertu de la loi."
      - "Cette limitation ne s'applique pas en cas de dol."
      - "Le plafond ne s'applique ni à l'obligation de payer le prix, ni à la garantie d'éviction."
      - "La responsabilité du Partenaire est illimitée en cas de violation de la confidentialité ou des droits de propriété intellectuelle."
      - "Le Client est seul responsable de l'usage qu'il fait des résultats et des décisions qu'il prend sur cette base."
      - "Solvéane ne garantit pas que le Service sera exempt d'erreurs et ne répond pas des pertes de données, dont la sauvegarde incombe à l'Abonné."
      - "Tout dommage doit nous être signalé par recommandé dans les huit jours de sa constatation."
      - "Le Prestataire n'est pas tenu in solidum avec les autres intervenants et ne supporte que sa part du dommage."
      - "Une série de faits ayant la même origine est regardée comme un seul sinistre."
      - "Ces exclusions valent quel que soit le fondement invoqué, même si Nubelis a été avertie de l'éventualité de tels dommages."
      - "Transmeuse n'est pas responsable des dégâts dus au vice propre de la marchandise ou à un emballage défectueux."
      - "Notre responsabilité se limite, à notre choix, à la réparation ou au remplacement des pièces reconnues défectueuses."
      - "Le Fournisseur ne répond pas des dommages, directs ou indirects, causés par une modification effectuée par un tiers sans son accord."
      - "Il appartient au Client d'établir la faute, le préjudice et le lien de causalité."
      - "Vous vous engagez à nous indemniser intégralement de tout préjudice découlant de votre violation des présentes conditions."
      - "La responsabilité du Prestataire est exclue lorsque le dommage est imputable au Client ou à un tiers."
      - "Le Client et ses assureurs renoncent à tout recours contre Transmeuse au-delà des limites fixées ci-dessus."
    nl:
      - "Leverancier is nimmer aansprakelijk voor indirecte schade, daaronder begrepen gevolgschade, gederfde winst, gemiste besparingen en schade door bedrijfsstagnatie."
      - "Geen van de Partijen is aansprakelijk voor onrechtstreekse schade, zoals verlies van cliënteel of reputatieschade."
      - "Gebruiker is uitsluitend aansprakelijk voor directe schade."
      - "Onder directe schade wordt uitsluitend verstaan de redelijke kosten ter vaststelling van de oorzaak en de omvang van de schade en de kosten ter voorkoming of beperking daarvan."
      - "Bureau Maasrand is niet aansprakelijk voor schade, van welke aard ook, ontstaan doordat zij is uitgegaan van door Opdrachtgever verstrekte onjuiste of onvolledige gegevens."
      - "De verbintenissen van Lumivo zijn middelenverbintenissen en haar aansprakelijkheid vereist een bewezen fout."
      - "Aansprakelijkheid ontstaat slechts nadat klant leverancier schriftelijk in gebreke heeft gesteld en deze ook na een redelijke termijn blijft tekortschieten."
      - "Iedere vordering tot schadevergoeding vervalt door het enkele verloop van twaalf maanden na het ontstaan ervan."
      - "Voorwaarde voor enig recht op schadevergoeding is dat de schade zo spoedig mogelijk, doch uiterlijk binnen 30 dagen, wordt gemeld."
      - "Opdrachtgever vrijwaart Opdrachtnemer voor alle aanspraken van derden die met de uitvoering van de overeenkomst verband houden."
      - "Wij zijn niet aansprakelijk voor storingen in het internet of in de apparatuur die je zelf gebruikt."
      - "Veltrix kan niet aansprakelijk worden gesteld voor verlies of verminking van gegevens."
      - "Indien Gebruiker aansprakelijk mocht zijn, dan is deze aansprakelijkheid beperkt tot hetgeen in deze bepaling is geregeld."
      - "Een reeks samenhangende gebeurtenissen geldt voor de toepassing van dit artikel als één gebeurtenis."
      - "De Verkoper draagt geen enkele aansprakelijkheid voor schade door verkeerd gebruik, gebrekkig onderhoud of normale slijtage."
      - "De partij die toerekenbaar tekortschiet, is aansprakelijk voor de schade die de andere partij daardoor lijdt."
      - "Deze beperking geldt niet in geval van bedrog."
      - "Niets in deze voorwaarden sluit aansprakelijkheid uit die volgens dwingend recht niet kan worden uitgesloten."
      - "Het maximum is niet van toepassing op de betalingsverplichtingen van de Klant of op de gegeven vrijwaringen."
      - "Voor inbreuken op de geheimhoudingsplicht is de Partner onbeperkt aansprakelijk."
      - "De Klant erkent dat bij de prijsbepaling met deze verdeling van de risico's rekening is gehouden."
      - "Datakade is niet verantwoordelijk voor de inhoud die gebruikers op het platform plaatsen, noch voor de schade die daaruit volgt."
      - "De benadeelde partij is gehouden haar schade zoveel mogelijk te beperken."
      - "Scheldecargo is ontheven van aansprakelijkheid bij diefstal met braak, brand of eigen gebrek van de goederen."
      - "Onze aansprakelijkheid is beperkt tot herstel of vervanging van het gebrekkige onderdeel."
      - "De Aannemer kan niet hoofdelijk of in solidum worden aangesproken voor fouten van andere bouwpartners."
      - "Leverancier is aansprakelijk voor alle schade die Koper lijdt als gevolg van een gebrek in de geleverde zaken."
      - "Orbanta heeft te allen tijde het recht de schade van Opdrachtgever ongedaan te maken."
      - "Je bent zelf aansprakelijk voor schade die ontstaat doordat je deze voorwaarden niet naleeft."
      - "De Dienstverlener is niet aansprakelijk voor directe of indirecte schade die te wijten is aan software van derden."
      - "De bepalingen van dit artikel blijven ook na beëindiging van de overeenkomst gelden."
    en:
      - "Neither party shall be liable for any indirect, incidental, special, punitive or consequential damages, even if advised of their possibility."
      - "Corvane is not liable for loss of profit, revenue, goodwill, data or anticipated savings."
      - "The Supplier's liability is limited to direct damage that the Customer can prove."
      - "We are not responsible for any loss caused by third-party services or by your failure to follow our instructions."
      - "No claim may be brought more than twelve months after the cause of action arose."
      - "The Customer shall indemnify and hold Tessaly harmless from all third-party claims, losses and expenses."
      - "The fees reflect the allocation of risk set out in this Section."
      - "Nothing in these Terms excludes liability that cannot be excluded by law."
      - "The cap does not apply to the Customer's payment obligations or to either party's indemnities."
      - "Liability for fraud is unlimited."
      - "Each party shall take reasonable steps to mitigate its loss."
      - "Multiple claims will not enlarge this limit."
      - "These limitations apply whatever the theory of liability, whether contract, tort (including negligence) or otherwise."
      - "Brightmoor accepts no liability for damage resulting from inaccurate information supplied by the Client."
      - "The Contractor is liable for damage caused by its failure to perform the Services with due care."
      - "The Licensee's liability for infringing our intellectual property rights is not capped."
  - unrelated: true
    fr:
      - "Valdorex est une société à responsabilité limitée au capital de 100.000 euros, dont le siège est établi à Namur."
      - "Le Client agit en qualité de responsable du traitement et Nubelis en qualité de sous-traitant."
      - "Chaque Partie désigne un responsable de projet chargé du suivi des Prestations."
      - "Les pénalités de retard sont plafonnées à 10 % du montant total de la commande."
      - "Le cumul des crédits de service ne peut excéder 30 % de la redevance mensuelle."
      - "En cas de résiliation anticipée, le Client est redevable d'une indemnité égale à six mois de redevances."
      - "Toute facture impayée est majorée d'une indemnité forfaitaire de 15 %, avec un minimum de 100 euros."
      - "Le Contrat peut être résilié sans préavis ni indemnité en cas de faute grave, de dol ou de fraude de l'autre Partie."
      - "Le Prestataire justifie d'une assurance responsabilité civile couvrant les dommages corporels et matériels à hauteur de 2.500.000 euros par sinistre."
      - "La convention prend fin de plein droit en cas de décès ou d'incapacité du Consultant."
      - "L'augmentation annuelle des tarifs est limitée à 3 % des sommes payées au cours des douze mois précédents."
      - "Les frais de déplacement sont remboursés dans la limite de 500 euros par mois."
      - "L'abonnement donne droit à un nombre illimité d'utilisateurs et à un stockage plafonné à 500 Go."
      - "Vous êtes responsable de la confidentialité de votre identifiant et de votre mot de passe."
      - "Aucune Partie ne sera responsable d'un retard dû à un cas de force majeure."
      - "Ostrane peut suspendre le compte du Marchand en cas de soupçon de fraude."
      - "Les produits sont garantis douze mois à compter de la livraison."
      - "L'encours de crédit accordé à l'Acheteur ne pourra dépasser 50.000 euros."
      - "Les risques de perte et de détérioration passent à l'Acheteur dès la remise au transporteur."
      - "La licence est limitée aux besoins internes du Client et au territoire du Benelux."
      - "Tout débauchage donne lieu au paiement d'une indemnité égale à douze mois de rémunération brute du collaborateur."
      - "Le Fournisseur adhère à la charte de responsabilité sociétale de Solvéane."
      - "Le personnel de Kerlio demeure sous sa seule autorité et responsabilité hiérarchique."
      - "Tout accident corporel survenu sur le chantier est déclaré immédiatement au conseiller en prévention."
      - "L'indemnité d'éviction de l'agent ne peut dépasser une année de commissions, calculée sur la moyenne des cinq dernières années."
      - "Le montant maximum de l'accord-cadre est fixé à 400 000 € HT pour toute sa durée."
      - "Le dépôt de garantie correspond au montant de la dernière facture trimestrielle."
      - "Les délais de livraison sont indicatifs et leur dépassement n'autorise pas l'annulation de la commande."
      - "Le Vendeur est seul responsable de la déclaration et du paiement des taxes afférentes à ses ventes."
      - "Chaque Partie peut dénoncer le Contrat moyennant un préavis de trois mois."
      - "Aucune stipulation du Contrat ne crée de société ni de mandat entre les Parties."
      - "« Faute lourde » et les autres termes portant une majuscule ont le sens que leur donne l'Annexe 1."
    nl:
      - "Orbanta is een besloten vennootschap met beperkte aansprakelijkheid, statutair gevestigd te Utrecht."
      - "De Klant is verwerkingsverantwoordelijke en Datakade treedt op als verwerker."
      - "De boete wegens te late oplevering bedraagt 0,5% per week, met een maximum van 10% van de opdrachtsom."
      - "Servicecredits zijn per maand beperkt tot 20% van de maandelijkse vergoeding."
      - "Bij voortijdige beëindiging is de Klant een verbrekingsvergoeding van zes maanden abonnementsgeld verschuldigd."
      - "Bij niet-betaling wordt het factuurbedrag verhoogd met een forfaitaire schadevergoeding van 10%, met een minimum van 125 euro."
      - "Elke Partij kan de overeenkomst onmiddellijk ontbinden bij bedrog of zware fout van de andere Partij."
      - "Opdrachtnemer houdt een aansprakelijkheidsverzekering in stand met een dekking van ten minste € 2.500.000 per gebeurtenis voor letsel- en zaakschade."
      - "De opdracht eindigt door het overlijden of de ondercuratelestelling van Opdrachtnemer."
      - "De jaarlijkse prijsverhoging zal niet meer bedragen dan 5% van de vergoeding over de voorafgaande twaalf maanden."
      - "Reiskosten worden vergoed tot maximaal € 250 per maand."
      - "Met dit pakket bel je onbeperkt, maar je dataverbruik is beperkt tot 50 GB."
      - "U bent verantwoordelijk voor het geheimhouden van uw inloggegevens."
      - "Geen der partijen is gehouden tot nakoming van enige verplichting indien zij daartoe door overmacht verhinderd is."
      - "Bij een vermoeden van fraude of opzettelijk misbruik mag Veltrix het account blokkeren."
      - "De garantietermijn is beperkt tot zes maanden na levering."
      - "De kredietlimiet van de Afnemer bedraagt ten hoogste 25.000 euro."
      - "Het risico van verlies of beschadiging gaat bij aflevering over op de Koper."
      - "Het gebruiksrecht is beperkt tot het aantal gebruikers dat in de offerte staat."
      - "Bij overtreding van het geheimhoudingsbeding verbeurt Wederpartij een direct opeisbare boete van € 10.000 per overtreding."
      - "In het kader van de ketenaansprakelijkheid mag Opdrachtgever de loonheffingen op de g-rekening storten."
      - "Meerdere opdrachtgevers zijn hoofdelijk aansprakelijk voor de betaling van de facturen van Bureau Maasrand."
      - "Elk arbeidsongeval met lichamelijk letsel wordt dezelfde dag aan het uitzendbureau gemeld."
      - "De uitwinningsvergoeding van de handelsagent mag niet meer bedragen dan één jaar commissie."
      - "De maximale waarde van de raamovereenkomst is vastgesteld op € 750.000 exclusief btw."
      - "Lumivo mag een voorschot vragen ter grootte van de laatste factuur."
      - "De opzet en de omvang van het project worden in het plan van aanpak beschreven."
      - "Klachten over zichtbare gebreken moeten binnen acht dagen na levering worden ingediend."
      - "Niets in deze Overeenkomst houdt een overdracht van intellectuele eigendomsrechten in."
      - "De Partner is zelf verantwoordelijk voor het verkrijgen van de nodige vergunningen."
    en:
      - "Corvane is a limited liability company incorporated under Luxembourg law."
      - "Service credits in any month shall not exceed 25% of the monthly fee."
      - "Liquidated damages for delay are capped at 10% of the Order value."
      - "On early termination the Customer shall pay a charge equal to three months' fees."
      - "Either party may terminate immediately for the other's fraud, gross negligence or wilful misconduct."
      - "The Supplier shall maintain public liability insurance of at least EUR 5,000,000 covering death, personal injury and property damage."
      - "Tessaly grants you a limited, non-exclusive licence for an unlimited number of users."
      - "You are responsible for all activity under your account."
      - "Neither party is liable for delay caused by events beyond its reasonable control."
      - "Any price increase is limited to 5% of the fees paid in the preceding twelve months."
      - "Reimbursable expenses shall not exceed EUR 2,000 without prior approval."
      - "The Customer is liable for all taxes, including without limitation VAT and withholding tax."
      - "This engagement ends automatically on the death of the Consultant."
      - "Nothing in this Agreement limits either party's right to seek injunctive relief."
      - "Brightmoor may withhold payouts while it investigates suspected fraud."
      - "Total spend under this Statement of Work is capped at EUR 120,000."
  - meets: [1]
    fr:
      - "Au cas où sa responsabilité serait judiciairement reconnue, le montant total des indemnités que Brivanta pourrait être amenée à payer ne saurait être supérieur à la rémunération prévue aux conditions particulières."
      - "Sans préjudice des dispositions impératives, le dédommagement est borné au montant de l'intervention de notre assureur."
      - "L'engagement financier maximal du Consultant, en réparation de tout dommage, s'élève à trois fois ses honoraires."
    nl:
      - "Wordt de aansprakelijkheid van Kwintera weerhouden, dan kan de vergoeding het bedrag van de bestelling waaruit de schade is ontstaan niet te boven gaan."
      - "De cumulatieve aansprakelijkheid van de Uitlener wegens een toerekenbare tekortkoming of onrechtmatige daad is gelimiteerd tot € 100.000."
      - "Wij staan slechts in voor schade ten belope van de dekking van onze polis burgerlijke aansprakelijkheid, zijnde 1.500.000 euro."
    en:
      - "THE ENTIRE LIABILITY OF HALVERO AND ITS LICENSORS FOR ALL CLAIMS IS LIMITED TO THE AMOUNT YOU ACTUALLY PAID FOR THE SOFTWARE."
      - "Supplier liability cap | EUR 750,000 per claim and in the aggregate"
      - "Should we be held liable, compensation shall be no more than the amount our insurer pays in that case."
  - meets: [1, 2]
    fr:
      - "Quel que soit le fondement de l'action, ce qu'une Partie peut réclamer à l'autre en réparation est limité à 150 % du prix convenu."
      - "La responsabilité de la Partie défaillante est plafonnée à deux millions d'euros pour toute la durée de l'accord."
    nl:
      - "De onderlinge aansprakelijkheid van Kwintera en Opdrachtgever is per aanspraak beperkt tot viermaal de opdrachtwaarde."
      - "Wat de ene Partij van de andere aan schadevergoeding kan vorderen, bedraagt in totaal hoogstens 300.000 euro."
    en:
      - "The total liability of each party and its affiliates, for all claims taken together, will not exceed twice the Order value."
  - meets: [1, 3]
    fr:
      - "À moins d'une faute lourde ou d'un dol prouvé par le Client, Brivanta n'est responsable que des dommages directs et pour un montant n'excédant pas celui de la prestation litigieuse."
      - "Réserve faite de la fraude et de la négligence grave, notre intervention est plafonnée au capital assuré."
    nl:
      - "Met uitzondering van opzet en zware fout is Kwintera alleen aansprakelijk voor directe schade, en dit tot maximaal het voor het project gefactureerde bedrag."
      - "Opzet en grove schuld daargelaten, is de aansprakelijkheid van de Uitlener beperkt tot de uitkering van zijn verzekeraar."
    en:
      - "Absent gross negligence or wilful default, Halvero's total liability is limited to the fees for the engagement."
  - meets: [3]
    fr:
      - "Brivanta ne pourra être tenue responsable des retards ou erreurs d'exécution, sauf dol ou faute lourde."
      - "La faute lourde et la faute intentionnelle privent leur auteur du bénéfice de toute limitation."
    nl:
      - "Behoudens haar opzet of grove schuld is Kwintera niet aansprakelijk voor fouten bij de uitvoering van de opdracht."
      - "Wij kunnen slechts aansprakelijk worden gesteld in geval van bedrog of zware fout."
    en:
      - "Except where it has acted with intent or gross negligence, Halvero is not liable for indirect loss."
  - meets: [1]
    fails: [5]
    fr:
      - "Les réparations dues par Brivanta ne pourront dépasser, pour l'ensemble des sinistres, le montant des règlements des deux derniers mois."
      - "Notre responsabilité est limitée aux frais que vous avez acquittés dans les trente jours précédant votre réclamation."
    nl:
      - "De aansprakelijkheid van Kwintera is beperkt tot de commissie die de Partner in de negentig dagen vóór het voorval heeft afgedragen."
      - "Meer dan de helft van de in het voorbije jaar betaalde bedragen is Leverancier nooit als schadevergoeding verschuldigd."
    en:
      - "Halvero will not be liable for more than the amounts you paid in the ninety days before the claim."
  - mentions: true
    fr:
      - "Brivanta n'étant pas partie à la vente, sa responsabilité ne peut être engagée en cas de litige entre le Marchand et l'acheteur."
      - "Le Prestataire est responsable de la bonne exécution de ses obligations et répare les dommages directs qui lui sont imputables."
      - "Aucune indemnité n'est due pour les indisponibilités résultant d'une maintenance planifiée, dont l'Hébergeur ne saurait répondre."
      - "Les sommes versées à titre de pénalités s'imputent sur le plafond de responsabilité."
      - "Le Vendeur n'encourt aucune responsabilité pour les vices cachés dont il n'avait pas connaissance."
      - "Sauf faute intentionnelle, nous ne répondons pas de la perte de chance ou du préjudice commercial."
      - "Le Client supporte seul tous les dommages, directs ou indirects, résultant d'un usage illicite du Service."
      - "Si l'une de ces exclusions était jugée inapplicable, la responsabilité serait réduite dans toute la mesure permise par la loi."
      - "Le Fournisseur indemnise l'Acheteur de toutes les conséquences corporelles, matérielles et immatérielles d'un défaut des produits."
      - "En aucun cas la Société ne sera responsable d'un dommage quelconque causé par un virus ou une intrusion frauduleuse."
      - "Le présent article fixe l'entière responsabilité de Brivanta envers le Client."
    nl:
      - "Kwintera is geen partij bij de koop en is niet aansprakelijk voor geschillen tussen de Partner en de eindklant."
      - "Opdrachtnemer aanvaardt slechts wettelijke verplichtingen tot schadevergoeding voor zover dat uit dit artikel blijkt."
      - "Wij zijn nooit aansprakelijk voor enige schade die ontstaat doordat de dienst wegens onderhoud tijdelijk niet beschikbaar is."
      - "Betaalde boetes komen in mindering op het aansprakelijkheidsplafond."
      - "De Verkoper staat niet in voor verborgen gebreken die hij niet kende."
      - "Behoudens opzet komt immateriële schade of omzetverlies niet voor vergoeding in aanmerking."
      - "De Huurder is aansprakelijk voor alle schade aan het gehuurde, ongeacht de oorzaak."
      - "Opzichtschade en schade aan door Opdrachtgever aangeleverd materiaal worden niet vergoed."
      - "De Leverancier vrijwaart de Koper volledig voor aanspraken uit productaansprakelijkheid, waaronder letselschade."
      - "De Uitlener is niet aansprakelijk voor schade die de uitzendkracht aan de Inlener of aan derden toebrengt."
      - "Het is aan de Klant om de fout, de schade en het oorzakelijk verband te bewijzen."
    en:
      - "Halvero is not a party to sales made on the Marketplace and has no liability for them."
      - "WE WILL NOT BE LIABLE FOR ANY DAMAGES ARISING FROM UNAUTHORISED ACCESS TO YOUR ACCOUNT."
      - "Some jurisdictions do not allow the exclusion or limitation of certain damages, so the above may not apply to you."
      - "Service credits paid count towards the liability cap."
      - "The Vendor shall indemnify the Buyer in full against all claims for injury or damage caused by defective Goods."
      - "This clause sets out the Provider's entire financial liability to the Customer."
  - unrelated: true
    fr:
      - "Le Client répond du paiement de l'intégralité des redevances jusqu'au terme de la période de douze mois en cours."
      - "Les sommes payées d'avance ne sont en aucun cas remboursables."
      - "Les offres de Brivanta sont valables dans la limite des stocks disponibles."
      - "Le Titulaire remet chaque année une attestation d'assurance précisant les plafonds de garantie et les franchises."
      - "La durée totale du marché, reconductions comprises, ne peut excéder quarante-huit mois."
      - "Toute annulation moins de quinze jours avant la formation entraîne la facturation de 50 % du prix à titre de dommages et intérêts."
      - "Les remises de fin d'année sont calculées sur le chiffre d'affaires réalisé au cours des douze derniers mois."
      - "Le Vendeur est exclu de la plateforme en cas de manquement grave ou répété."
      - "L'assistance est limitée à dix heures par mois, le surplus étant facturé en régie."
      - "La caution s'engage à concurrence d'un montant maximal de 80.000 euros."
      - "Le Distributeur agit en son nom, pour son compte et sous sa propre responsabilité."
    nl:
      - "Bij annulering is de Klant 30% van de totale prijs verschuldigd als vergoeding voor gederfde winst."
      - "Vooruitbetaalde bedragen worden in geen geval terugbetaald."
      - "Opdrachtnemer legt op eerste verzoek de polis van zijn beroepsaansprakelijkheidsverzekering over."
      - "De totale looptijd, verlengingen inbegrepen, bedraagt maximaal vier jaar."
      - "De bonus wordt berekend over de omzet van de afgelopen twaalf maanden."
      - "Kwintera kan een verkoper bij ernstige of herhaalde overtreding van het platform uitsluiten."
      - "Ondersteuning is beperkt tot kantooruren en tot vijf meldingen per maand."
      - "De bankgarantie beloopt een bedrag gelijk aan drie maanden huur."
      - "De richtprijs mag zonder toestemming met niet meer dan 10% worden overschreden."
      - "De Distributeur handelt in eigen naam en voor eigen rekening en risico."
      - "Per transactie kun je maximaal € 5.000 laten uitbetalen."
    en:
      - "Fees paid are non-refundable, and in no event may the Customer reduce the number of seats during the term."
      - "Halvero may impose limits on storage and on the number of API calls."
      - "The Contractor shall provide certificates of its professional liability cover on request."
      - "The rebate is based on the aggregate amount paid in the previous twelve months."
      - "Each party is responsible for its own costs of negotiating this Agreement."
      - "The performance bond is limited to 5% of the Contract Price."
