# Rules for a non-disclosure agreement under Belgian law. Written by an AI, and confirmed by no lawyer.
# Periods are the firm's choice, not the law's.

title:
  en: Non-disclosure agreements
  fr: Accords de confidentialité
  nl: Geheimhoudingsovereenkomsten
starter: true
kind: nda
law: BE

rules:
  - id: NDA-01
    severity: high
    required: true
    title:
      en: What is confidential
      fr: Informations confidentielles
      nl: Wat vertrouwelijk is
    requirement:
      en: The agreement defines confidential information, and covers it in any form, oral included, whether marked
        or not.
      fr: L'accord définit les informations confidentielles et les couvre sous toute forme, même orale, qu'elles soient
        marquées ou non.
      nl: De overeenkomst omschrijft de vertrouwelijke informatie en dekt ze in elke vorm, ook mondeling, al dan niet
        gemarkeerd.
    elements:
      - en: Confidential information is defined
        fr: Les informations confidentielles sont définies
        nl: De vertrouwelijke informatie is omschreven
    presumed:
      - en: Oral and unmarked information is covered
        fr: L'information orale ou non marquée est couverte
        nl: Mondelinge en niet-gemarkeerde informatie is gedekt
    wording:
      en: Confidential Information is all non-public information that a Party discloses for the Purpose, in any form
        and whether marked or not.
      fr: Est une Information confidentielle toute information non publique qu'une Partie communique pour l'Objet,
        sous toute forme, marquée ou non.
      nl: Vertrouwelijke Informatie is alle niet-openbare informatie die een Partij voor het Doel verstrekt, in welke
        vorm ook, al dan niet gemarkeerd.
    fallback:
      en: Oral information is covered if it is confirmed in writing within thirty days.
      fr: L'information orale est couverte si elle est confirmée par écrit dans les trente jours.
      nl: Mondelinge informatie is gedekt als ze binnen dertig dagen schriftelijk wordt bevestigd.
    keywords:
      en: [confidential information means, information form oral]
      fr: [information confidentielle désigne, information forme oral]
      nl: [vertrouwelijke informatie betekent, informatie vorm mondeling]

  - id: NDA-02
    severity: high
    required: true
    title:
      en: Purpose
      fr: Finalité
      nl: Doel
    requirement:
      en: Confidential information may be used only for a stated purpose.
      fr: Les informations confidentielles ne peuvent servir qu'à un objet déterminé.
      nl: Vertrouwelijke informatie mag alleen voor een omschreven doel worden gebruikt.
    wording:
      en: The Recipient uses Confidential Information only for the Purpose.
      fr: Le Destinataire n'utilise les Informations confidentielles que pour l'Objet.
      nl: De Ontvanger gebruikt de Vertrouwelijke Informatie alleen voor het Doel.
    keywords:
      en: [use purpose, solely purpose]
      fr: [utiliser fins, utilise objet]
      nl: [gebruik doel, uitsluitend doel]

  - id: NDA-03
    severity: medium
    required: true
    title:
      en: Exclusions
      fr: Exclusions
      nl: Uitzonderingen
    requirement:
      en: The usual four kinds of information are not confidential.
      fr: Les quatre catégories usuelles d'informations ne sont pas confidentielles.
      nl: De gebruikelijke vier soorten informatie zijn niet vertrouwelijk.
    elements:
      - en: What is public
        fr: Ce qui est public
        nl: Wat openbaar is
      - en: What was already known
        fr: Ce qui était déjà connu
        nl: Wat al bekend was
      - en: What comes lawfully from a third party
        fr: Ce qui provient licitement d'un tiers
        nl: Wat rechtmatig van een derde komt
      - en: What is developed independently
        fr: Ce qui est développé de manière indépendante
        nl: Wat zelfstandig is ontwikkeld
    wording:
      en: These duties do not cover information that is public through no fault of the Recipient, that it already
        knew, that it lawfully received from a third party, or that it developed independently.
      fr: Ces obligations ne visent pas l'information publique sans faute du Destinataire, qu'il connaissait déjà,
        qu'il a licitement reçue d'un tiers ou qu'il a développée de manière indépendante.
      nl: Deze verplichtingen gelden niet voor informatie die buiten de schuld van de Ontvanger openbaar is, die hij
        al kende, die hij rechtmatig van een derde kreeg of die hij zelfstandig ontwikkelde.
    keywords:
      en: [public domain, already known, independently developed]
      fr: [domaine public, déjà connu, développé indépendant]
      nl: [openbaar bekend, reeds bekend, zelfstandig ontwikkeld]

  - id: NDA-04
    severity: medium
    required: true
    title:
      en: Who may be told
      fr: Personnes autorisées
      nl: Wie het mag weten
    requirement:
      en: The recipient may share the information only with staff and advisers who need it and are bound to secrecy.
      fr: Le destinataire ne peut partager l'information qu'avec le personnel et les conseils qui en ont besoin et
        sont tenus au secret.
      nl: De ontvanger mag de informatie alleen delen met personeel en adviseurs die ze nodig hebben en tot geheimhouding
        gehouden zijn.
    elements:
      - en: Only staff and advisers who need it may be told
        fr: Seuls le personnel et les conseils qui en ont besoin y ont accès
        nl: Alleen personeel en adviseurs die ze nodig hebben, krijgen ze
      - en: They are bound to secrecy
        fr: Ils sont tenus au secret
        nl: Zij zijn tot geheimhouding gehouden
    wording:
      en: The Recipient may share Confidential Information only with staff and advisers who need it for the Purpose
        and are bound by equivalent duties.
      fr: Le Destinataire ne peut partager les Informations confidentielles qu'avec son personnel et ses conseils
        qui en ont besoin pour l'Objet et sont tenus d'obligations équivalentes.
      nl: De Ontvanger mag de Vertrouwelijke Informatie alleen delen met personeel en adviseurs die ze voor het Doel
        nodig hebben en door gelijkwaardige verplichtingen gebonden zijn.
    keywords:
      en: [need know, employees advisers]
      fr: [besoin connaître, personnel conseils]
      nl: [nodig kennis, werknemers adviseurs]

  - id: NDA-05
    severity: medium
    title:
      en: Disclosure required by law
      fr: Divulgation imposée par la loi
      nl: Wettelijk verplichte openbaarmaking
    requirement:
      en: A disclosure that the law or a court requires is allowed, after notice to the discloser where that is lawful.
      fr: Une divulgation imposée par la loi ou un juge est permise, après en avoir averti la partie divulgatrice
        lorsque c'est licite.
      nl: Een openbaarmaking die de wet of een rechter oplegt is toegestaan, na melding aan de verstrekker als dat
        wettelijk mag.
    elements:
      - en: A disclosure that the law or a court requires is allowed
        fr: La divulgation imposée par la loi ou un juge est permise
        nl: Een openbaarmaking die de wet of een rechter oplegt, is toegestaan
      - en: The discloser is told of it
        fr: La partie divulgatrice en est avertie
        nl: De verstrekker wordt ervan verwittigd
    wording:
      en: The Recipient may disclose what the law or a court requires, after telling the Discloser if it lawfully
        can.
      fr: Le Destinataire peut divulguer ce que la loi ou un juge impose, après en avoir averti l'autre Partie s'il
        le peut licitement.
      nl: De Ontvanger mag openbaar maken wat de wet of een rechter oplegt, nadat hij de Verstrekker heeft ingelicht
        als dat wettelijk mag.
    keywords:
      en: [required law, court order]
      fr: [imposée loi, décision judiciaire]
      nl: [wettelijk verplicht, rechterlijk bevel]

  - id: NDA-06
    side: discloser
    severity: high
    required: true
    bound:
      atLeast: 3
      unit: years
    title:
      en: How long
      fr: Durée
      nl: Duur
    requirement:
      en: The duty of secrecy lasts at least three years after the agreement ends.
      fr: L'obligation de secret dure au moins trois ans après la fin de l'accord.
      nl: De geheimhouding duurt minstens drie jaar na het einde van de overeenkomst.
    elements:
      - en: The duty lasts for the minimum period
        fr: L'obligation a la durée minimale
        nl: De verplichting heeft de minimale duur
    wording:
      en: These duties last for five years after this Agreement ends.
      fr: Ces obligations durent cinq ans après la fin du présent Accord.
      nl: Deze verplichtingen gelden nog vijf jaar na het einde van deze Overeenkomst.
    fallback:
      en: These duties last for three years after this Agreement ends.
      fr: Ces obligations durent trois ans après la fin du présent Accord.
      nl: Deze verplichtingen gelden nog drie jaar na het einde van deze Overeenkomst.
    keywords:
      en: [confidential years, survive termination, remain force]
      fr: [confidentialité ans, demeure vigueur]
      nl: [geheimhouding jaar, blijft kracht]

  - id: NDA-06
    side: recipient
    severity: medium
    required: true
    bound:
      atMost: 5
      unit: years
    title:
      en: How long
      fr: Durée
      nl: Duur
    requirement:
      en: The duty of secrecy ends at most five years after the agreement does.
      fr: L'obligation de secret prend fin au plus tard cinq ans après l'accord.
      nl: De geheimhouding eindigt uiterlijk vijf jaar na de overeenkomst.
    elements:
      - en: The duty ends within the time limit
        fr: L'obligation prend fin dans le délai permis
        nl: De verplichting eindigt binnen de toegelaten termijn
    wording:
      en: These duties last for two years after this Agreement ends.
      fr: Ces obligations durent deux ans après la fin du présent Accord.
      nl: Deze verplichtingen gelden nog twee jaar na het einde van deze Overeenkomst.
    fallback:
      en: These duties last for five years after this Agreement ends.
      fr: Ces obligations durent cinq ans après la fin du présent Accord.
      nl: Deze verplichtingen gelden nog vijf jaar na het einde van deze Overeenkomst.
    keywords:
      en: [confidential years, survive termination, remain force]
      fr: [confidentialité ans, demeure vigueur]
      nl: [geheimhouding jaar, blijft kracht]

  - id: NDA-07
    side: discloser
    severity: medium
    required: true
    title:
      en: Return or destruction
      fr: Restitution ou destruction
      nl: Teruggave of vernietiging
    requirement:
      en: The recipient returns or destroys the information on request.
      fr: Le destinataire restitue ou détruit l'information sur demande.
      nl: De ontvanger geeft de informatie op verzoek terug of vernietigt ze.
    wording:
      en: On request, the Recipient returns or destroys all Confidential Information within thirty days, and confirms
        this in writing.
      fr: Sur demande, le Destinataire restitue ou détruit toutes les Informations confidentielles dans les trente
        jours, et le confirme par écrit.
      nl: Op verzoek geeft de Ontvanger alle Vertrouwelijke Informatie binnen dertig dagen terug of vernietigt hij
        ze, en bevestigt hij dat schriftelijk.
    keywords:
      en: [return destroy, destruction]
      fr: [restituer détruire, destruction]
      nl: [teruggeven vernietig, vernietiging]

  - id: NDA-07
    side: recipient
    severity: low
    title:
      en: Return or destruction
      fr: Restitution ou destruction
      nl: Teruggave of vernietiging
    requirement:
      en: A duty to return or destroy leaves us the copies that the law requires, and routine backups.
      fr: L'obligation de restituer ou de détruire nous laisse les copies que la loi impose et les sauvegardes ordinaires.
      nl: De plicht tot teruggave of vernietiging laat ons de wettelijk verplichte kopieën en de gewone back-ups.
    elements:
      - en: We may keep the copies that the law requires
        fr: Nous pouvons garder les copies que la loi impose
        nl: Wij mogen de wettelijk verplichte kopieën houden
      - en: We may keep routine backups
        fr: Nous pouvons garder les sauvegardes ordinaires
        nl: Wij mogen de gewone back-ups houden
    wording:
      en: On request, the Recipient returns or destroys the Confidential Information, except for copies that the law
        requires and routine backups, which stay confidential.
      fr: Sur demande, le Destinataire restitue ou détruit les Informations confidentielles, sauf les copies imposées
        par la loi et les sauvegardes ordinaires, qui restent confidentielles.
      nl: Op verzoek geeft de Ontvanger de Vertrouwelijke Informatie terug of vernietigt hij ze, behalve wettelijk
        verplichte kopieën en gewone back-ups, die vertrouwelijk blijven.
    keywords:
      en: [return destroy, destruction]
      fr: [restituer détruire, destruction]
      nl: [teruggeven vernietig, vernietiging]

  - id: NDA-08
    severity: low
    title:
      en: No licence
      fr: Absence de licence
      nl: Geen licentie
    requirement:
      en: Disclosure grants no licence or other right in the information.
      fr: La communication ne confère aucune licence ni aucun autre droit sur l'information.
      nl: De verstrekking verleent geen licentie of ander recht op de informatie.
    wording:
      en: Nothing in this Agreement grants a licence or any other right in Confidential Information.
      fr: Le présent Accord ne confère aucune licence ni aucun autre droit sur les Informations confidentielles.
      nl: Deze Overeenkomst verleent geen licentie of enig ander recht op de Vertrouwelijke Informatie.
    keywords:
      en: [no license, no licence, remains property]
      fr: [aucune licence, reste propriété]
      nl: [geen licentie, blijft eigendom]

  - id: NDA-09
    side: recipient
    severity: high
    title:
      en: Hidden restrictions
      fr: Restrictions cachées
      nl: Verborgen beperkingen
    requirement:
      en: Any fixed penalty, and any undertaking not to compete or solicit, is proportionate and limited in time.
      fr: Toute pénalité forfaitaire et tout engagement de non-concurrence ou de non-débauchage est proportionné et
        limité dans le temps.
      nl: Elke vaste boete en elk concurrentie- of afwervingsverbod is evenredig en beperkt in de tijd.
    presumed:
      - en: No fixed penalty is out of proportion
        fr: Aucune pénalité forfaitaire n'est disproportionnée
        nl: Geen vaste boete is onevenredig
      - en: No undertaking not to compete or solicit is too wide or too long
        fr: Aucun engagement de non-concurrence ou de non-débauchage n'est trop large ou trop long
        nl: Geen concurrentie- of afwervingsverbod is te ruim of te lang
    wording:
      en: A Party that breaches this Agreement is liable for the proven loss. Nothing in it restricts either Party's
        business or hiring.
      fr: La Partie qui manque au présent Accord répond du dommage prouvé. Il ne restreint ni l'activité ni les embauches
        d'aucune Partie.
      nl: De Partij die deze Overeenkomst schendt, vergoedt de bewezen schade. Zij beperkt de activiteiten of aanwervingen
        van geen enkele Partij.
    keywords:
      en: [penalty, liquidated damages, not compete, not solicit]
      fr: [pénalité, indemnité forfaitaire, non-concurrence, débauch]
      nl: [boete, forfaitaire schadevergoeding, concurrentie, afwerv]

  - id: NDA-10
    severity: medium
    required: true
    title:
      en: Governing law and courts
      fr: Droit applicable et juridiction
      nl: Toepasselijk recht en rechtbank
    requirement:
      en: The agreement is governed by Belgian law, and gives jurisdiction to the Belgian courts.
      fr: L'accord est régi par le droit belge et attribue compétence aux juridictions belges.
      nl: De overeenkomst wordt beheerst door het Belgisch recht en wijst de Belgische rechtbanken aan.
    elements:
      - en: Belgian law is chosen
        fr: Le droit belge est choisi
        nl: Het Belgisch recht is gekozen
      - en: Belgian courts have jurisdiction
        fr: Les juridictions belges sont compétentes
        nl: De Belgische rechtbanken zijn bevoegd
    wording:
      en: This Agreement is governed by Belgian law. The courts of Brussels have exclusive jurisdiction.
      fr: Le présent Accord est régi par le droit belge. Les juridictions de Bruxelles sont seules compétentes.
      nl: Deze Overeenkomst wordt beheerst door het Belgisch recht. Alleen de rechtbanken van Brussel zijn bevoegd.
    keywords:
      en: [governing law, governed law, jurisdiction courts]
      fr: [droit applicable, régi droit, tribunaux compétent]
      nl: [toepasselijk recht, recht van toepassing, bevoegd rechtbank]
