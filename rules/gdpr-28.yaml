# What article 28 of the GDPR asks of a data-processing agreement. Written by an AI, and confirmed by no lawyer.
# The 48 hours in DPA-07 are the firm's choice: the regulation says "without undue delay".
# It names no `law`, since the regulation holds throughout the EEA.

title:
  en: GDPR article 28
  fr: Article 28 du RGPD
  nl: Artikel 28 AVG
starter: true
kind: dpa
axis: legal_rgpd

rules:
  - id: DPA-01
    severity: high
    required: true
    title:
      en: Description of the processing
      fr: Description du traitement
      nl: Omschrijving van de verwerking
    requirement:
      en: The agreement itself specifies the processing. Saying that it will be defined later is not specifying it.
      fr: L'accord précise lui-même le traitement. Annoncer qu'il sera défini plus tard n'est pas le préciser.
      nl: De overeenkomst omschrijft zelf de verwerking. Zeggen dat ze later wordt bepaald, is geen omschrijving.
    elements:
      - en: Subject and duration
        fr: Objet et durée
        nl: Onderwerp en duur
      - en: Nature and purpose
        fr: Nature et finalité
        nl: Aard en doel
      - en: Types of personal data
        fr: Types de données
        nl: Soorten persoonsgegevens
      - en: Categories of data subjects
        fr: Catégories de personnes concernées
        nl: Categorieën van betrokkenen
    wording:
      en: An annex, signed before processing starts, states its subject, duration, nature and purpose, the types of
        personal data and the categories of data subjects.
      fr: Une annexe, signée avant le début du traitement, en précise l'objet, la durée, la nature et la finalité,
        les types de données et les catégories de personnes concernées.
      nl: Een bijlage, ondertekend vóór de verwerking begint, vermeldt het onderwerp, de duur, de aard en het doel
        ervan, de soorten persoonsgegevens en de categorieën van betrokkenen.
    source:
      en: GDPR, art. 28(3)
      fr: RGPD, art. 28(3)
      nl: AVG, art. 28(3)
    keywords:
      en: [categories data subjects, nature purpose, types personal data]
      fr: [catégories personnes concernées, finalités traitement, nature catégorie]
      nl: [categorieën betrokkenen, aard doel, soorten persoonsgegevens]

  - id: DPA-02
    severity: high
    required: true
    title:
      en: Instructions
      fr: Instructions
      nl: Instructies
    requirement:
      en: >-
        The processor acts only on the controller's documented instructions, and says at once if it finds one unlawful.
      fr: >-
        Le sous-traitant n'agit que sur instruction documentée du responsable du traitement, et l'avertit aussitôt si
        une instruction lui paraît illicite.
      nl: >-
        De verwerker handelt alleen op schriftelijke instructie van de verwerkingsverantwoordelijke, en meldt het meteen
        als hij een instructie onwettig acht.
    elements:
      - en: Processing only on documented instructions
        fr: Traitement sur seule instruction documentée
        nl: Verwerking alleen op schriftelijke instructie
      - en: An unlawful instruction is flagged
        fr: Toute instruction illicite est signalée
        nl: Een onwettige instructie wordt gemeld
    wording:
      en: The Processor processes personal data only on the Controller's documented instructions, and says at once
        if it finds one unlawful.
      fr: Le Sous-traitant ne traite les données que sur instruction documentée du Responsable du traitement, et l'avertit
        aussitôt si une instruction lui paraît illicite.
      nl: De Verwerker verwerkt persoonsgegevens alleen op schriftelijke instructie van de Verwerkingsverantwoordelijke,
        en meldt het meteen als hij een instructie onwettig acht.
    source:
      en: GDPR, art. 28(3)(a)
      fr: RGPD, art. 28(3)(a)
      nl: AVG, art. 28(3)(a)
    keywords:
      en: [documented instructions]
      fr: [instructions documentées]
      nl: [schriftelijke instructies]

  - id: DPA-03
    severity: medium
    required: true
    title:
      en: Confidentiality of staff
      fr: Confidentialité du personnel
      nl: Geheimhouding door het personeel
    requirement:
      en: Those who may process the data are bound to confidentiality.
      fr: Les personnes autorisées à traiter les données sont tenues à la confidentialité.
      nl: Wie de gegevens mag verwerken, is tot geheimhouding gehouden.
    wording:
      en: The Processor ensures that everyone who may process the data is bound to confidentiality.
      fr: Le Sous-traitant veille à ce que toute personne autorisée à traiter les données soit tenue à la confidentialité.
      nl: De Verwerker zorgt ervoor dat iedereen die de gegevens mag verwerken tot geheimhouding gehouden is.
    source:
      en: GDPR, art. 28(3)(b)
      fr: RGPD, art. 28(3)(b)
      nl: AVG, art. 28(3)(b)
    keywords:
      en: [persons confidentiality]
      fr: [personnes autorisées confidentialité]
      nl: [personen vertrouwelijkheid, personeel geheimhouding]

  - id: DPA-04
    severity: high
    required: true
    title:
      en: Security
      fr: Sécurité
      nl: Beveiliging
    requirement:
      en: The processor takes appropriate technical and organisational measures.
      fr: Le sous-traitant prend les mesures techniques et organisationnelles appropriées.
      nl: De verwerker neemt passende technische en organisatorische maatregelen.
    wording:
      en: The Processor keeps in place technical and organisational measures that match the risk, and describes them
        on request.
      fr: Le Sous-traitant maintient des mesures techniques et organisationnelles adaptées au risque, et les décrit
        sur demande.
      nl: De Verwerker handhaaft technische en organisatorische maatregelen die bij het risico passen, en beschrijft
        ze op verzoek.
    source:
      en: GDPR, art. 28(3)(c)
      fr: RGPD, art. 28(3)(c)
      nl: AVG, art. 28(3)(c)
    keywords:
      en: [technical organi measures]
      fr: [mesures techniques organisationnelles]
      nl: [technische organisatorische maatregelen]

  - id: DPA-05
    severity: high
    required: true
    title:
      en: Sub-processors
      fr: Sous-traitants ultérieurs
      nl: Subverwerkers
    requirement:
      en: Every sub-processor needs the controller's authorisation, and takes on the same duties.
      fr: Tout sous-traitant ultérieur requiert l'autorisation du responsable du traitement et reprend les mêmes obligations.
      nl: Elke subverwerker vereist de toestemming van de verwerkingsverantwoordelijke en neemt dezelfde verplichtingen
        op zich.
    elements:
      - en: Written authorisation, specific, or general with a right to object
        fr: Autorisation écrite, spécifique, ou générale avec droit d'opposition
        nl: Schriftelijke toestemming, specifiek, of algemeen met recht van bezwaar
      - en: The same duties are passed on
        fr: Les mêmes obligations sont répercutées
        nl: Dezelfde verplichtingen worden doorgelegd
    wording:
      en: The Processor engages no sub-processor without the Controller's prior written consent. It imposes the same
        duties on each, and stays liable for them.
      fr: Le Sous-traitant ne recrute aucun sous-traitant ultérieur sans l'accord écrit préalable du Responsable du
        traitement. Il lui impose les mêmes obligations et en répond.
      nl: De Verwerker schakelt geen subverwerker in zonder voorafgaande schriftelijke toestemming van de Verwerkingsverantwoordelijke.
        Hij legt hem dezelfde verplichtingen op en blijft voor hem aansprakelijk.
    fallback:
      en: The Processor announces each new sub-processor thirty days ahead, and the Controller may object.
      fr: Le Sous-traitant annonce tout nouveau sous-traitant ultérieur trente jours à l'avance, et le Responsable
        du traitement peut s'y opposer.
      nl: De Verwerker kondigt elke nieuwe subverwerker dertig dagen vooraf aan, en de Verwerkingsverantwoordelijke
        kan bezwaar maken.
    source:
      en: GDPR, art. 28(3)(d)
      fr: RGPD, art. 28(3)(d)
      nl: AVG, art. 28(3)(d)
    keywords:
      en: [sub-processor, subprocessor, another processor]
      fr: [sous-traitant ultérieur, autre sous-traitant, second rang]
      nl: [subverwerker, andere verwerker]

  - id: DPA-06
    severity: medium
    required: true
    title:
      en: Assistance
      fr: Assistance
      nl: Bijstand
    requirement:
      en: The processor helps the controller to meet its own duties.
      fr: Le sous-traitant aide le responsable du traitement à remplir ses propres obligations.
      nl: De verwerker helpt de verwerkingsverantwoordelijke zijn eigen verplichtingen na te komen.
    elements:
      - en: With data subjects' rights
        fr: Pour les droits des personnes concernées
        nl: Bij de rechten van betrokkenen
      - en: With security, breaches and impact assessments
        fr: Pour la sécurité, les violations et les analyses d'impact
        nl: Bij beveiliging, inbreuken en effectbeoordelingen
    wording:
      en: The Processor helps the Controller with data subjects' requests, security, breach notices and impact assessments.
      fr: Le Sous-traitant aide le Responsable du traitement pour les demandes des personnes concernées, la sécurité,
        la notification des violations et les analyses d'impact.
      nl: De Verwerker helpt de Verwerkingsverantwoordelijke bij verzoeken van betrokkenen, beveiliging, meldingen
        van inbreuken en effectbeoordelingen.
    source:
      en: GDPR, art. 28(3)(e), 28(3)(f)
      fr: RGPD, art. 28(3)(e), 28(3)(f)
      nl: AVG, art. 28(3)(e), 28(3)(f)
    keywords:
      en: [assist controller, data subject requests]
      fr: [assister responsable, droits personnes concernées]
      nl: [bijstand, rechten betrokkenen]

  - id: DPA-07
    side: controller
    severity: high
    required: true
    bound:
      atMost: 48
      unit: hours
    title:
      en: Breach notice
      fr: Notification des violations
      nl: Melding van inbreuken
    requirement:
      en: The processor reports a personal data breach without undue delay, and within 48 hours at most.
      fr: Le sous-traitant signale toute violation de données dans les meilleurs délais, et au plus tard dans les
        48 heures.
      nl: De verwerker meldt een inbreuk zonder onredelijke vertraging, en uiterlijk binnen 48 uur.
    elements:
      - en: A breach is reported within the time limit
        fr: Toute violation est signalée dans le délai permis
        nl: Een inbreuk wordt binnen de toegelaten termijn gemeld
    wording:
      en: The Processor reports any personal data breach without undue delay, and within 24 hours of becoming aware
        of it.
      fr: Le Sous-traitant signale toute violation de données dans les meilleurs délais, et dans les 24 heures de
        sa découverte.
      nl: De Verwerker meldt elke inbreuk zonder onredelijke vertraging, en binnen 24 uur nadat hij er kennis van
        kreeg.
    fallback:
      en: The Processor reports any personal data breach within 48 hours of becoming aware of it.
      fr: Le Sous-traitant signale toute violation de données dans les 48 heures de sa découverte.
      nl: De Verwerker meldt elke inbreuk binnen 48 uur nadat hij er kennis van kreeg.
    source:
      en: GDPR, art. 33
      fr: RGPD, art. 33
      nl: AVG, art. 33
    keywords:
      en: [breach notif, data breach]
      fr: [violation notifi, violation données]
      nl: [inbreuk meld, datalek]

  - id: DPA-07
    side: processor
    severity: medium
    required: true
    title:
      en: Breach notice
      fr: Notification des violations
      nl: Melding van inbreuken
    requirement:
      en: We report a personal data breach without undue delay, and any period runs from when we become aware of it.
      fr: Nous signalons toute violation de données dans les meilleurs délais, et tout délai court à partir de sa
        découverte.
      nl: Wij melden een inbreuk zonder onredelijke vertraging, en elke termijn loopt vanaf het moment dat wij er
        kennis van krijgen.
    elements:
      - en: A breach is reported without undue delay
        fr: Toute violation est signalée dans les meilleurs délais
        nl: Een inbreuk wordt zonder onredelijke vertraging gemeld
    presumed:
      - en: No period runs before we are aware of it
        fr: Aucun délai ne court avant sa découverte
        nl: Geen termijn loopt voordat wij er kennis van hebben
    wording:
      en: The Processor reports any personal data breach without undue delay after becoming aware of it.
      fr: Le Sous-traitant signale toute violation de données dans les meilleurs délais après en avoir pris connaissance.
      nl: De Verwerker meldt elke inbreuk zonder onredelijke vertraging nadat hij er kennis van kreeg.
    source:
      en: GDPR, art. 33
      fr: RGPD, art. 33
      nl: AVG, art. 33
    keywords:
      en: [breach notif, data breach]
      fr: [violation notifi, violation données]
      nl: [inbreuk meld, datalek]

  - id: DPA-08
    severity: high
    required: true
    title:
      en: Deletion or return
      fr: Suppression ou restitution
      nl: Wissen of teruggeven
    requirement:
      en: At the end, the processor deletes or returns the data, as the controller chooses.
      fr: À la fin, le sous-traitant supprime ou restitue les données, au choix du responsable du traitement.
      nl: Na afloop wist de verwerker de gegevens of geeft hij ze terug, naar keuze van de verwerkingsverantwoordelijke.
    elements:
      - en: The data is deleted or returned at the end
        fr: Les données sont supprimées ou restituées à la fin
        nl: De gegevens worden na afloop gewist of teruggegeven
      - en: The controller chooses which
        fr: Le responsable du traitement en a le choix
        nl: De verwerkingsverantwoordelijke heeft de keuze
    wording:
      en: When the services end, the Processor deletes or returns all personal data, as the Controller chooses, and
        keeps no copy unless the law requires it.
      fr: À la fin des services, le Sous-traitant supprime ou restitue toutes les données, au choix du Responsable
        du traitement, et n'en garde aucune copie sauf obligation légale.
      nl: Na afloop van de diensten wist de Verwerker alle persoonsgegevens of geeft hij ze terug, naar keuze van
        de Verwerkingsverantwoordelijke, en bewaart hij geen kopie tenzij de wet dat oplegt.
    source:
      en: GDPR, art. 28(3)(g)
      fr: RGPD, art. 28(3)(g)
      nl: AVG, art. 28(3)(g)
    keywords:
      en: [delete return]
      fr: [supprimer restituer, suppression données, fin traitement]
      nl: [wissen teruggeven, verwijder terugbezorg]

  - id: DPA-09
    severity: medium
    required: true
    title:
      en: Information and audits
      fr: Information et audits
      nl: Informatie en audits
    requirement:
      en: The processor shows that it complies, and allows audits.
      fr: Le sous-traitant démontre sa conformité et permet les audits.
      nl: De verwerker toont aan dat hij de regels naleeft, en staat audits toe.
    elements:
      - en: Information that shows compliance
        fr: Informations démontrant la conformité
        nl: Informatie die de naleving aantoont
      - en: Audits by the controller or its auditor
        fr: Audits par le responsable du traitement ou son auditeur
        nl: Audits door de verwerkingsverantwoordelijke of zijn auditor
    wording:
      en: The Processor gives the Controller all that is needed to show compliance, and allows and helps with audits
        by the Controller or its auditor.
      fr: Le Sous-traitant fournit tout ce qui est nécessaire pour démontrer la conformité, et permet les audits du
        Responsable du traitement ou de son auditeur en y contribuant.
      nl: De Verwerker verstrekt alles wat nodig is om de naleving aan te tonen, en werkt mee aan audits door de Verwerkingsverantwoordelijke
        of zijn auditor.
    source:
      en: GDPR, art. 28(3)(h)
      fr: RGPD, art. 28(3)(h)
      nl: AVG, art. 28(3)(h)
    keywords:
      en: [audit, demonstrate compliance]
      fr: [audit, démontrer respect]
      nl: [audit, naleving aantonen]

  - id: DPA-10
    severity: high
    title:
      en: Transfers outside the EEA
      fr: Transferts hors de l'EEE
      nl: Doorgifte buiten de EER
    requirement:
      en: Data leaves the EEA only under an adequacy decision or safeguards such as standard clauses.
      fr: Les données ne quittent l'EEE qu'en vertu d'une décision d'adéquation ou de garanties telles que les clauses
        types.
      nl: Gegevens verlaten de EER alleen op grond van een adequaatheidsbesluit of waarborgen zoals standaardbepalingen.
    wording:
      en: The Processor transfers no personal data outside the EEA without the Controller's consent and either an
        adequacy decision or standard contractual clauses.
      fr: Le Sous-traitant ne transfère aucune donnée hors de l'EEE sans l'accord du Responsable du traitement et
        sans décision d'adéquation ou clauses contractuelles types.
      nl: De Verwerker geeft geen persoonsgegevens door buiten de EER zonder toestemming van de Verwerkingsverantwoordelijke
        en zonder adequaatheidsbesluit of standaardcontractbepalingen.
    source:
      en: GDPR, art. 44-46
      fr: RGPD, art. 44-46
      nl: AVG, art. 44-46
    keywords:
      en: [transfer outside, standard contractual clauses]
      fr: [transfert hors, clauses contractuelles types]
      nl: [doorgifte buiten, standaardcontractbepalingen]
