# Model-written and model-labelled.
rule: GR-003
headings: [Term and termination, Renewal, Changes to these terms, Price changes, Amendments, Termination for convenience, Cancellation, Indexation, Duration, Durée, Durée et résiliation, Reconduction, Fin du contrat, Modification des conditions générales, Révision des prix, Prix, Entrée en vigueur et durée, Résiliation, Modifications, Dénonciation, Duur, Duur en beëindiging, Looptijd en opzegging, Verlenging, Wijziging van de voorwaarden, Prijsherziening, Prijzen en tarieven, Prijswijzigingen, Einde van de overeenkomst, Opzegging, Indexering, Wijzigingen]
groups:
  - meets: [1]
    fr:
      - "Le contrat est conclu pour un an et se renouvelle par tacite reconduction pour des périodes de même durée, sauf dénonciation par l'une des parties par lettre recommandée au moins {{trois mois}} avant l'échéance."
      - "Chacune des Parties peut mettre fin au Contrat à tout moment moyennant un préavis écrit de {{trente (30) jours}}."
      - "Lorsque la convention est à durée indéterminée, elle peut être résiliée par l'une ou l'autre des parties moyennant un préavis de {{3 mois}} prenant cours le premier jour du mois qui suit sa notification."
      - "À l'issue de la période initiale de trente-six mois, l'abonnement est reconduit tacitement d'année en année, à moins que Veltrix ou le Client ne s'y oppose par écrit {{deux (2) mois}} avant le terme."
      - "À défaut de renon notifié par une partie à l'autre au plus tard {{un mois}} avant la date anniversaire, le contrat d'entretien est prorogé de douze mois."
      - "Les parties pourront dénoncer le présent accord, sans motif ni indemnité, par lettre recommandée avec accusé de réception en respectant un préavis de {{soixante jours}}."
      - "Le Partenaire comme Plazéo peuvent rompre leurs relations pour convenance, sous réserve d'un délai de prévenance de {{quinze (15) jours}}."
      - "Sauf résiliation notifiée {{90 jours}} avant l'expiration de la période en cours, les Services sont automatiquement renouvelés pour 24 mois."
      - "Préavis de résiliation | {{1 mois}}, pour chaque partie"
      - "Passé la première année, le contrat se poursuit pour une durée indéterminée et chacun peut y mettre un terme avec un préavis d'{{un (1) mois}}."
      - "La partie qui ne souhaite pas renouveler le Contrat en informe l'autre au moins {{quarante-cinq jours}} avant son terme."
      - "Chaque partie a la faculté de résilier à tout moment, sans préavis et sans avoir à justifier sa décision."
      - "Vous et nous sommes libres de mettre fin au présent contrat à tout moment par simple courriel."
      - "L'abonnement mensuel est sans engagement et résiliable à tout moment par l'une ou l'autre partie, avec effet à la fin du mois en cours."
      - "Le Contrat prend fin de plein droit le 31 décembre 2027, sans possibilité de reconduction tacite."
      - "La présente convention est conclue pour une durée de deux ans non renouvelable."
      - "La mission s'achève automatiquement à la remise du rapport final, sans qu'un congé soit nécessaire."
      - "Le marché expire à l'arrivée de son terme et ne pourra être prolongé que par un accord exprès des parties."
      - "Le contrat conclu avec Orbalis pour un projet déterminé prend fin par l'achèvement des prestations commandées."
      - "Au terme des douze mois, la licence cesse d'elle-même ; elle ne fait l'objet d'aucun renouvellement automatique."
    nl:
      - "De overeenkomst wordt telkens stilzwijgend verlengd met één jaar, tenzij een der partijen haar uiterlijk {{drie maanden}} voor het einde van de lopende periode schriftelijk opzegt."
      - "Elke partij kan de overeenkomst van onbepaalde duur te allen tijde beëindigen per aangetekend schrijven, mits naleving van een opzeggingstermijn van {{drie (3) maanden}}."
      - "Zowel Opdrachtgever als Kwintex kan opzeggen tegen het einde van een kalendermaand, met inachtneming van een opzegtermijn van {{één maand}}."
      - "Na de initiële looptijd van 24 maanden loopt het abonnement door voor onbepaalde tijd en is het door beide partijen opzegbaar met een termijn van {{30 dagen}}."
      - "Behoudens opzeg door één van de partijen minstens {{2 maanden}} vóór de vervaldag, wordt het onderhoudscontract automatisch hernieuwd voor eenzelfde duur."
      - "Partijen zijn gerechtigd de Overeenkomst zonder opgave van redenen tussentijds op te zeggen, mits zij dit {{zestig dagen}} van tevoren laten weten."
      - "De opzegtermijn bedraagt voor beide partijen {{twee kalendermaanden}}."
      - "Wie de verlenging met twaalf maanden niet wenst, meldt dit ten laatste {{negentig (90) dagen}} voor de verjaardag van het contract aan de andere partij."
      - "Jij en wij kunnen de samenwerking altijd stopzetten met een vooropzeg van {{14 dagen}}."
      - "Bij gebreke van opzegging uiterlijk {{vier weken}} voor afloop wordt de licentie van Nubora steeds met een jaar verlengd."
      - "Ieder der partijen kan de opdracht op elk gewenst moment opzeggen."
      - "De Klant en Deltaform mogen de overeenkomst te allen tijde, zonder motivering en zonder opzegvergoeding, met onmiddellijke ingang beëindigen."
      - "Het abonnement is voor beide partijen maandelijks opzegbaar."
      - "Deze overeenkomst eindigt van rechtswege op 30 juni 2026, zonder dat opzegging is vereist."
      - "Het contract geldt voor drie jaar en kan niet stilzwijgend worden verlengd."
      - "De opdracht neemt een einde zodra de overeengekomen werkzaamheden zijn voltooid."
      - "Een overeenkomst voor bepaalde tijd loopt na het verstrijken van die tijd automatisch af, tenzij partijen schriftelijk een verlenging afspreken."
      - "De huur stopt vanzelf op de einddatum vermeld in de bestelbon; stilzwijgende verlenging is uitgesloten."
    en:
      - "This Agreement renews automatically for successive one-year terms unless either party gives notice of non-renewal at least {{sixty (60) days}} before the end of the then-current term."
      - "Either party may terminate this Agreement for convenience upon {{thirty (30) days}}' prior written notice."
      - "After the initial 36 months, the contract continues indefinitely until terminated by Corvane or the Customer on {{three months}}' notice."
      - "Subscriptions are tacitly extended by twelve months, unless cancelled by registered letter no later than {{1 month}} before the expiry date."
      - "Each Party is entitled to end the engagement without cause, observing a notice period of {{90 days}}."
      - "You or we may terminate this agreement at any time and for any reason."
      - "This Agreement expires on 31 March 2027 and shall not renew automatically."
      - "The Statement of Work ends automatically upon completion of the Services."
      - "The contract is for a fixed term of two years, after which it lapses unless both parties agree in writing to extend it."
  - fails: [1]
    fr:
      - "Le contrat est reconduit tacitement pour des périodes de trois ans, sauf dénonciation par l'une des parties par lettre recommandée au moins {{six mois}} avant l'échéance."
      - "Chacune des Parties peut mettre fin au Contrat moyennant un préavis écrit de {{douze (12) mois}}."
      - "Faute de renon adressé {{quatre mois}} avant le terme, la location est prolongée d'un an aux mêmes conditions."
      - "Conclue pour une durée indéterminée, la concession ne peut être résiliée qu'en respectant un préavis de {{9 mois}}."
      - "La partie qui entend s'opposer au renouvellement pour 12 mois doit le notifier au plus tard {{180 jours}} avant la date anniversaire."
      - "Le délai de préavis à observer par Orbalis ou par le Client est d'{{un an}}, à compter de la fin du trimestre en cours."
      - "Sauf résiliation {{cent vingt (120) jours}} avant son expiration, l'abonnement se renouvelle automatiquement."
      - "Le contrat se renouvelle de plein droit pour cinq ans, sans que les parties puissent s'opposer à cette reconduction."
      - "La convention est conclue sans limitation de durée et ne peut prendre fin que d'un commun accord."
      - "Les parties renoncent irrévocablement à toute faculté de dénoncer le contrat, y compris lors de ses reconductions successives."
    nl:
      - "De overeenkomst wordt telkens stilzwijgend verlengd met drie jaar, tenzij een der partijen haar uiterlijk {{zes maanden}} voor het einde van de lopende periode opzegt."
      - "Elke partij kan het contract beëindigen mits een opzeggingstermijn van {{twaalf (12) maanden}}, betekend per aangetekende brief."
      - "Opzegging dient schriftelijk te geschieden met inachtneming van een termijn van ten minste {{6 maanden}} tegen het einde van het contractjaar."
      - "Zonder opzeg {{vier maanden}} vóór de vervaldag wordt het contract met Kwintex hernieuwd voor 12 maanden."
      - "Voor overeenkomsten van onbepaalde tijd geldt een opzegtermijn van {{één jaar}}."
      - "Partijen kunnen de automatische verlenging alleen voorkomen door dit {{180 dagen}} vooraf te melden."
      - "Het contract wordt na afloop van rechtswege met vijf jaar verlengd, zonder dat een partij zich daartegen kan verzetten."
      - "Deze overeenkomst geldt voor onbepaalde tijd en is niet opzegbaar."
      - "De verlenging kan enkel met instemming van beide partijen worden tegengehouden."
    en:
      - "The Agreement renews for further two-year periods unless either party gives at least {{six (6) months}}' written notice before the renewal date."
      - "Either party may terminate without cause by giving not less than {{twelve months}}' notice."
      - "Notice of non-renewal must reach the other party {{120 days}} before the end of the 3-year term, failing which the contract is extended."
      - "The notice period for Corvane and the Distributor is {{18 months}}."
      - "This Agreement renews perpetually and neither party may prevent its renewal."
  - sides:
      customer: { meets: [1] }
      supplier: {}
    fr:
      - "Le Client peut résilier son abonnement à tout moment depuis son espace personnel."
      - "L'abonnement est reconduit pour douze mois, sauf dénonciation par le Client au moins {{trente jours}} avant l'échéance."
      - "Vous pouvez mettre fin au contrat quand vous le souhaitez en nous prévenant {{un mois}} à l'avance."
      - "Le Marchand est libre de quitter la plateforme et de clôturer son compte, sans frais, moyennant un préavis de {{15 jours}} adressé à Veltrix."
      - "L'Acheteur se réserve le droit de résilier le marché pour convenance, en tout ou en partie, avec un préavis de {{deux mois}}."
      - "L'Utilisateur peut désactiver le renouvellement automatique à tout moment avant la prochaine échéance."
      - "Le pouvoir adjudicateur peut mettre fin au contrat chaque année moyennant un préavis de {{90 jours}} de calendrier."
    nl:
      - "Je kunt je abonnement op elk moment opzeggen via je accountinstellingen."
      - "De Klant kan de overeenkomst beëindigen met een opzegtermijn van {{één (1) maand}}."
      - "Het hostingpakket wordt jaarlijks verlengd, tenzij u het minstens {{30 dagen}} voor de vervaldatum bij Nubora opzegt."
      - "Opdrachtgever is te allen tijde bevoegd de opdracht zonder opgave van redenen op te zeggen."
      - "Afnemer mag na het eerste jaar opzeggen met inachtneming van een termijn van {{drie maanden}}."
      - "De Gebruiker kan de automatische verlenging tot de laatste dag van de lopende periode stopzetten."
    en:
      - "You may cancel your subscription at any time, with effect from the end of the current billing period."
      - "The Customer may terminate any Order for convenience on {{30 days}}' written notice to Lumeo."
      - "Your plan renews each year unless you tell us at least {{one month}} before the renewal date."
      - "The Buyer may terminate the Contract in whole or in part at any time without cause."
  - sides:
      customer: {}
      supplier: { meets: [1] }
    fr:
      - "Veltrix peut mettre fin au contrat à tout moment, sans motif, moyennant un préavis de {{trente jours}}."
      - "Le Prestataire se réserve la faculté de résilier l'abonnement pour convenance en avertissant le Client {{deux mois}} à l'avance."
      - "Nous pouvons résilier le présent contrat à tout moment et à notre seule discrétion."
      - "Le Fournisseur peut refuser la reconduction en le notifiant {{3 mois}} avant le terme."
    nl:
      - "Deltaform kan de overeenkomst te allen tijde zonder opgave van reden opzeggen met een termijn van {{één maand}}."
      - "Opdrachtnemer is gerechtigd de opdracht op ieder moment door opzegging te beëindigen."
      - "Wij mogen je abonnement om welke reden ook stopzetten als we je {{30 dagen}} vooraf verwittigen."
      - "De Leverancier behoudt zich het recht voor het contract op te zeggen mits een vooropzeg van {{twee maanden}}."
    en:
      - "Lumeo may terminate this Agreement for any reason on {{60 days}}' notice to you."
      - "We may end this agreement at any time at our sole discretion."
  - sides:
      customer: { fails: [1] }
      supplier: {}
    fr:
      - "Le Client qui ne souhaite pas la reconduction doit en aviser Hygéna par recommandé {{six (6) mois}} au moins avant l'échéance."
      - "Le Locataire ne peut résilier qu'en respectant un préavis de {{douze mois}}."
      - "L'Abonné ne peut s'opposer au renouvellement du contrat, dont seul le Prestataire décide."
    nl:
      - "De Klant kan slechts opzeggen met een opzegtermijn van {{zes maanden}} tegen de jaarlijkse vervaldag."
      - "Indien Opdrachtgever niet uiterlijk {{5 maanden}} voor de einddatum opzegt, loopt het contract met Brevanta twee jaar door."
      - "De Afnemer heeft niet het recht de verlenging te weigeren."
    en:
      - "The Customer must give {{180 days}}' notice to prevent renewal for a further 24 months."
      - "The Client has no right to opt out of any renewal term."
  - sides:
      customer: {}
      supplier: { fails: [1] }
    fr:
      - "Le Fournisseur ne peut dénoncer le contrat que moyennant un préavis de {{douze mois}}."
    nl:
      - "Voor Opdrachtnemer geldt een opzegtermijn van ten minste {{negen maanden}}."
    en:
      - "The Supplier may terminate for convenience only on {{twelve (12) months}}' notice."
  - meets: [1]
    fr:
      - "Le Client peut résilier à tout moment et le Prestataire moyennant un préavis de {{deux mois}}."
    nl:
      - "De Klant kan dagelijks opzeggen, terwijl Brevanta een termijn van {{drie maanden}} in acht neemt."
  - fails: [2]
    fr:
      - "Veltrix se réserve le droit de modifier à tout moment les présentes conditions générales."
      - "Le Vendeur se réserve la faculté de modifier ses prix à tout moment et sans préavis."
      - "Les présentes CGU sont susceptibles d'être modifiées ou mises à jour à tout moment, la version applicable étant celle en ligne au jour de l'utilisation."
      - "Le Prestataire peut réviser ses tarifs moyennant une information préalable de trente jours, le Client pouvant alors résilier sans frais."
      - "Nous pouvons modifier ces conditions de temps à autre, et nous vous en informerons par e-mail."
      - "La Société pourra adapter unilatéralement le Contrat, ses annexes et la grille tarifaire, à sa seule discrétion."
      - "Orbalis est libre de faire évoluer le montant des commissions, sous réserve d'en aviser le Marchand quinze (15) jours avant leur entrée en vigueur."
      - "Les tarifs peuvent être revus à chaque renouvellement, sans que le Fournisseur ait à s'en justifier."
      - "Hygéna peut amender les présentes en cours de contrat ; à défaut de contestation dans le mois, le Client est réputé avoir accepté la nouvelle version."
      - "Nos prix et conditions sont modifiables sans avis préalable, y compris pour les contrats en cours."
      - "L'Éditeur se réserve le droit d'augmenter le prix de l'abonnement une fois par an, en prévenant l'Abonné deux mois à l'avance."
      - "L'Opérateur peut apporter aux Conditions toute modification qu'il juge utile, notamment pour des raisons commerciales ou pour tout autre motif."
      - "L'Acheteur peut changer unilatéralement les présentes conditions d'achat par simple notification au Fournisseur."
      - "Nous nous réservons le droit de compléter, supprimer ou remplacer toute clause du présent accord par simple publication sur le site."
      - "Le bailleur peut à tout moment majorer les redevances et instaurer de nouveaux frais."
      - "Les conditions contractuelles pourront faire l'objet de modifications décidées par Cléonet, opposables dès leur mise en ligne."
    nl:
      - "Kwintex behoudt zich het recht voor deze algemene voorwaarden te allen tijde te wijzigen of aan te vullen."
      - "Leverancier is gerechtigd de geldende prijzen en tarieven schriftelijk aan te passen met inachtneming van een termijn van ten minste drie maanden."
      - "Wij kunnen deze voorwaarden van tijd tot tijd aanpassen; de nieuwste versie vind je altijd op onze website."
      - "De Dienstverlener mag zijn tarieven op elk moment verhogen, waarna de Klant binnen dertig dagen kosteloos kan opzeggen."
      - "Opdrachtnemer is bevoegd eenzijdig wijzigingen in deze voorwaarden aan te brengen, die ook gelden voor reeds gesloten overeenkomsten."
      - "De prijzen kunnen zonder voorafgaande kennisgeving door Nubora worden gewijzigd."
      - "Deltaform kan de commissie en de overige vergoedingen naar eigen goeddunken herzien, mits de Partner daarvan 15 dagen vooraf in kennis wordt gesteld."
      - "Wijzigingen van ondergeschikt belang kunnen te allen tijde worden doorgevoerd, en grote wijzigingen van de voorwaarden na aankondiging per e-mail."
      - "De verkoper heeft steeds het recht om de contractvoorwaarden eenzijdig te veranderen, zonder dat hij daarvoor een reden hoeft op te geven."
      - "Brevanta mag de abonnementsprijs bij iedere verlenging opnieuw vaststellen."
      - "Deze gebruiksvoorwaarden kunnen op ieder ogenblik door ons worden herzien, en verder gebruik geldt als aanvaarding."
      - "Gebruiker behoudt zich het recht voor de overeengekomen prijs tussentijds te verhogen."
      - "We mogen onze prijzen altijd veranderen en laten je dat een maand van tevoren weten."
      - "De Klant aanvaardt bij voorbaat elke aanpassing van de voorwaarden en tarieven waartoe de Vennootschap beslist."
      - "Opdrachtgever kan deze inkoopvoorwaarden eenzijdig wijzigen door toezending van een nieuwe versie."
    en:
      - "We reserve the right to modify these Terms at any time by posting a revised version on our website."
      - "Lumeo may change its fees upon thirty days' notice, and the Customer may terminate if it does not agree."
      - "Prices are subject to change without notice."
      - "The Supplier may amend, update or replace this Agreement from time to time in its sole discretion."
      - "Corvane is entitled to increase the subscription charges for any renewal term by notifying the Client 60 days in advance."
      - "We may revise our pricing and introduce new charges whenever we see fit."
      - "The Company can unilaterally vary these conditions, and continued use of the Services constitutes acceptance."
      - "Tavrio reserves the right to adjust the commission rates and these seller terms for any reason."
  - meets: [2]
    fr:
      - "Les prix sont indexés chaque année au 1er janvier selon la formule P = P0 x (0,2 + 0,8 x S/S0), où S représente l'indice Agoria des salaires."
      - "Le Contrat ne peut être modifié que par un avenant écrit et signé par les deux Parties."
      - "La redevance est révisée de plein droit à la date anniversaire en fonction de la variation de l'indice Syntec."
      - "Veltrix se réserve le droit d'adapter ses prix en cas de hausse du coût des matières premières, de l'énergie ou des salaires, à due proportion."
      - "Le Prestataire ne peut modifier les présentes conditions que pour se conformer à une évolution légale ou réglementaire."
      - "Les prix sont fermes et non révisables pendant toute la durée du marché."
      - "Toute modification des tarifs ou des conditions requiert l'accord préalable et écrit du Client."
      - "Hygéna peut ajuster annuellement ses tarifs sur la base de l'indice des prix à la consommation."
      - "Toute augmentation des taxes ou des charges sociales imposée par les autorités ou par la commission paritaire sera répercutée sur le prix."
      - "Aucune partie ne peut modifier unilatéralement les prix ou les stipulations de la convention."
      - "Nous pouvons modifier ces conditions si une décision de justice, une nouvelle loi ou un impératif de sécurité l'exige."
      - "Le loyer suit l'évolution de l'indice santé, l'indice de départ étant celui du mois précédant la signature."
    nl:
      - "De tarieven worden jaarlijks op 1 januari geïndexeerd volgens de consumentenprijsindex van het CBS."
      - "Wijzigingen van deze Overeenkomst zijn slechts geldig indien zij schriftelijk door beide Partijen zijn overeengekomen."
      - "Kwintex behoudt zich het recht voor de prijs aan te passen bij een stijging van de loonkosten, grondstofprijzen of brandstofprijzen, in verhouding tot die stijging."
      - "De vergoeding wordt op elke verjaardag herzien volgens de formule: basisprijs x nieuwe index / aanvangsindex."
      - "De overeengekomen prijzen zijn vast en kunnen gedurende de looptijd niet worden verhoogd."
      - "Opdrachtnemer mag kostenstijgingen die voortvloeien uit een wijziging van de cao of van wet- en regelgeving doorberekenen."
      - "Wij passen deze voorwaarden alleen aan als een wetswijziging of een besluit van de toezichthouder dat nodig maakt."
      - "Geen van de partijen kan de prijs of de voorwaarden eenzijdig wijzigen."
      - "Nubora is gerechtigd haar prijzen eenmaal per jaar te verhogen met ten hoogste de stijging van de gezondheidsindex."
      - "Dit contract kan enkel worden aangepast door middel van een door alle partijen ondertekend addendum."
      - "Verhogen onze toeleveranciers hun licentieprijzen, dan mogen wij die verhoging een-op-een doorrekenen."
    en:
      - "No amendment or variation of this Agreement is effective unless in writing and signed by both parties."
      - "Fees are adjusted each January in line with the Belgian consumer price index."
      - "Corvane may increase its prices to reflect documented increases in labour, energy or raw material costs."
      - "We may change these Terms only where required by a change in applicable law."
      - "The prices are fixed for the Term and may not be increased without the Buyer's written consent."
      - "The Supplier reserves the right to index the rates annually under the formula in Schedule 2."
  - meets: [1, 2]
    fr:
      - "Les prix ne changent que d'un commun accord, et chaque partie peut résilier le contrat moyennant un préavis de {{trois mois}}."
    nl:
      - "Het contract wordt jaarlijks verlengd tegen de volgens de gezondheidsindex aangepaste prijs, tenzij een partij {{twee maanden}} vooraf opzegt."
    en:
      - "The terms may be changed only by mutual written agreement, and either party may leave on {{one month}}'s notice."
  - meets: [1]
    fails: [2]
    fr:
      - "Sauf dénonciation par une partie {{un mois}} avant le terme, le contrat est reconduit au tarif que Cléonet aura librement fixé."
    nl:
      - "Tenzij een partij {{30 dagen}} vooraf opzegt, wordt het abonnement verlengd tegen de tarieven die Brevanta dan naar eigen inzicht bepaalt."
    en:
      - "Unless either party gives {{30 days}}' notice, the subscription renews at whatever rates Tavrio then chooses to set."
  - mentions: true
    fr:
      - "Le Contrat entre en vigueur à sa signature pour une durée initiale de trois (3) ans."
      - "La présente convention est conclue pour une durée indéterminée."
      - "L'abonnement se renouvelle ensuite par tacite reconduction pour des périodes successives de douze mois."
      - "En cas de manquement grave non réparé dans les trente jours d'une mise en demeure, chaque partie peut résilier le contrat de plein droit."
      - "Veltrix peut mettre fin au contrat à tout moment, sans préavis ni indemnité, si le Client ne respecte pas ses obligations."
      - "Chacune des Parties pourra résilier avec effet immédiat en cas de faillite, de liquidation ou de cessation de paiement de l'autre."
      - "À la fin du contrat, pour quelque cause que ce soit, le Client restitue le matériel dans les quinze jours."
      - "La résiliation ne donne lieu à aucun remboursement des sommes déjà versées."
      - "Le préavis est notifié par lettre recommandée et prend cours le troisième jour ouvrable suivant son envoi."
      - "En cas de rupture anticipée, les redevances restant à courir jusqu'au terme deviennent immédiatement exigibles."
      - "La durée de l'engagement est celle indiquée dans le bon de commande."
      - "Les clauses qui, par nature, survivent à l'expiration ou à la résiliation demeurent en vigueur."
      - "Pendant le préavis, Orbalis continue d'exécuter les prestations aux conditions convenues."
      - "Le Prestataire se réserve le droit de résilier le contrat en cas de non-paiement persistant quinze jours après rappel."
      - "Les nouveaux tarifs figurent sur la première facture qui suit leur entrée en vigueur."
      - "Le Client qui refuse la modification en informe Cléonet par écrit dans les trente jours."
      - "Le contrat ne peut être résilié avant la fin de la période minimale de douze mois."
      - "Durée | 36 mois à compter de la mise en service"
      - "Un changement de contrôle du Distributeur autorise le Concédant à résilier moyennant un préavis d'un mois."
      - "Nous vous envoyons un rappel un mois avant le renouvellement de votre abonnement."
    nl:
      - "De overeenkomst wordt aangegaan voor de duur van één jaar, tenzij schriftelijk anders is overeengekomen."
      - "Dit contract gaat in op de datum van ondertekening en geldt voor onbepaalde duur."
      - "Na afloop wordt het abonnement telkens automatisch met dezelfde periode verlengd."
      - "Elke partij kan de overeenkomst ontbinden indien de andere partij toerekenbaar tekortschiet en dit niet binnen dertig dagen na ingebrekestelling herstelt."
      - "Kwintex mag de overeenkomst met onmiddellijke ingang opzeggen bij faillissement, surseance van betaling of liquidatie van de Klant."
      - "Opzegging geschiedt schriftelijk of per e-mail."
      - "Bij beëindiging worden alle openstaande facturen onmiddellijk opeisbaar."
      - "Bij vroegtijdige verbreking is de Klant een vergoeding verschuldigd gelijk aan zes maanden abonnementsgeld."
      - "Na het einde van de overeenkomst vervalt de toegang tot het platform van Nubora."
      - "Bepalingen die naar hun aard bestemd zijn om voort te duren, blijven na beëindiging van kracht."
      - "De opzeggingstermijn vangt aan op de eerste dag van de maand volgend op de kennisgeving."
      - "Wij kunnen het contract te allen tijde zonder rechterlijke tussenkomst beëindigen wanneer u deze voorwaarden schendt."
      - "Een overeenkomst voor bepaalde tijd kan niet tussentijds worden opgezegd."
      - "De gewijzigde voorwaarden worden op de website gepubliceerd met vermelding van de ingangsdatum."
      - "Indien Opdrachtgever niet akkoord gaat met de aanpassing, meldt hij dat binnen veertien dagen."
      - "De minimale looptijd bedraagt 24 maanden vanaf de activering."
      - "Reeds betaalde bedragen worden bij opzegging niet terugbetaald."
      - "Partijen overleggen zes maanden voor de einddatum over een eventuele voortzetting."
    en:
      - "This Agreement starts on the Effective Date and continues for an initial term of three years."
      - "Either party may terminate this Agreement on written notice if the other commits a material breach and fails to cure it within thirty (30) days."
      - "Lumeo may terminate immediately if the Customer becomes insolvent or ceases trading."
      - "The subscription will automatically renew for successive twelve-month periods."
      - "Termination does not affect any rights accrued before the termination date."
      - "Upon expiry or termination, all licences end and unpaid fees fall due."
      - "Notice of termination must be sent by registered mail."
      - "We may close your account at any time if you violate these Terms."
      - "If you cancel early, you remain liable for the fees for the rest of the term."
      - "The date of the latest revision appears at the top of these Terms."
  - unrelated: true
    fr:
      - "Veltrix se réserve le droit de modifier à tout moment les fonctionnalités et l'interface de la plateforme."
      - "L'Utilisateur peut modifier son mot de passe à tout moment depuis son compte."
      - "Chaque partie notifie à l'autre tout changement d'adresse moyennant un préavis de quinze jours."
      - "Toute modification ou annulation de commande doit parvenir au Vendeur 48 heures avant l'expédition."
      - "Les prix s'entendent en euros, hors TVA et frais de transport."
      - "Nos offres sont valables pendant une durée de trois mois."
      - "Le Client peut faire réaliser un audit une fois par an, moyennant un préavis de trente jours."
      - "L'obligation de confidentialité subsiste cinq ans après la fin du contrat."
      - "Le Client s'interdit de modifier, d'adapter ou de décompiler le logiciel."
      - "Orbalis peut interrompre le service pour maintenance avec un préavis de cinq jours ouvrables."
      - "Vous pouvez vous désinscrire de la lettre d'information et retirer votre consentement à tout moment."
      - "Les présentes conditions générales prévalent sur celles du Client, sauf dérogation expresse."
      - "Le Prestataire peut remplacer à tout moment un consultant par un autre de compétence équivalente."
      - "La garantie est prolongée de la durée d'immobilisation du matériel."
      - "Le Vendeur tiers fixe librement le prix des produits qu'il propose aux acheteurs sur la place de marché."
      - "Le Fournisseur veille au renouvellement annuel de ses polices d'assurance et de ses agréments."
      - "Les factures sont payables à trente jours, toute contestation devant être faite par recommandé avant l'échéance."
      - "Hygéna se réserve le droit de refuser toute commande anormale."
    nl:
      - "Nubora mag de functionaliteit van de software van tijd tot tijd aanpassen, verbeteren of uitbreiden."
      - "Je kunt je gegevens en je wachtwoord op elk moment wijzigen."
      - "Een adreswijziging wordt minstens één maand vooraf schriftelijk meegedeeld."
      - "Wijzigingen in de bestelling of meerwerk kunnen de levertermijn verlengen."
      - "Alle prijzen zijn exclusief btw en andere heffingen van overheidswege."
      - "Offertes van Deltaform zijn vrijblijvend en dertig dagen geldig."
      - "De garantietermijn bedraagt drie maanden na oplevering."
      - "Gepland onderhoud wordt ten minste zeven dagen van tevoren aangekondigd."
      - "Het is de Klant niet toegestaan wijzigingen aan te brengen in het gehuurde."
      - "Een deelnemer kan een opleiding tot twee weken voor aanvang kosteloos annuleren."
      - "Persoonsgegevens worden tot twee jaar na het einde van de overeenkomst bewaard."
      - "Deze algemene voorwaarden zijn van toepassing op alle aanbiedingen en overeenkomsten van Kwintex."
      - "Brevanta behoudt zich het recht voor de werkzaamheden door derden te laten uitvoeren."
      - "Bij laattijdige betaling wordt het factuurbedrag van rechtswege verhoogd met tien procent."
      - "Het uitblijven van protest binnen acht dagen geldt als stilzwijgende aanvaarding van de factuur."
      - "De planning en de werkuren van het schoonmaakpersoneel kunnen in overleg worden aangepast."
    en:
      - "We may add, change or remove features of the Service at any time."
      - "Either party may change its address for notices by giving ten days' written notice."
      - "The Buyer may change the quantities or delivery dates of an order before shipment."
      - "All prices are exclusive of VAT and payable within 30 days."
      - "The Customer may audit Corvane on sixty days' prior notice."
      - "Passwords must be renewed every three months."
      - "You may not modify or create derivative works of the Software."
      - "Tavrio will give 30 days' notice of any change of sub-processor."
      - "Headings are for convenience only and do not affect the terms of this Agreement."
  - meets: [1]
    fr:
      - "Les contrats de prestations récurrentes sont résiliables de part et d'autre pour la fin de chaque trimestre civil, avec un préavis de {{six semaines}}."
      - "Il sera ensuite renouvelé par périodes annuelles, faute pour l'une des Parties d'avoir manifesté sa volonté contraire, par tout écrit, {{trois (3) mois}} au moins avant l'arrivée du terme."
      - "Sans préjudice des commandes en cours, il est loisible à chaque contractant de se retirer de l'accord-cadre en donnant congé {{30 jours calendrier}} à l'avance."
      - "Toute tacite reconduction est expressément exclue, la poursuite des relations supposant la signature d'un nouveau contrat."
      - "La mise à disposition se termine à la date prévue aux conditions particulières, sans formalité."
    nl:
      - "Is de duurovereenkomst voor onbepaalde tijd gesloten, dan kan zij door elk der partijen na goed overleg schriftelijk worden opgezegd, waarbij {{drie maanden}} als redelijke termijn geldt."
      - "De duur wordt telkens voor de oorspronkelijke periode verlengd, tenzij klant of leverancier de overeenkomst beëindigt met een opzegtermijn van {{1 maand}} vóór het einde van de desbetreffende periode."
      - "Onverminderd de lopende bestellingen staat het elke partij vrij de raamovereenkomst op te zeggen, mits een voorafgaande kennisgeving van {{45 kalenderdagen}}."
      - "De terbeschikkingstelling eindigt door het verstrijken van de afgesproken tijd of door afronding van het project."
      - "Na vier jaar loopt de raamovereenkomst definitief af."
    en:
      - "The Agreement is concluded for an indefinite period and may be terminated by either side with {{two (2) calendar months}}' notice, without compensation."
      - "Termination notice (either party) | {{45 days}}"
      - "Unless terminated earlier, this Agreement shall terminate on the first anniversary of the Effective Date, without renewal."
  - fails: [1]
    fr:
      - "Il sera ensuite renouvelé par périodes annuelles, faute pour l'une des Parties d'avoir manifesté sa volonté contraire {{six (6) mois}} au moins avant l'arrivée du terme."
      - "Préavis de résiliation | {{8 mois}} avant la fin de chaque triennat"
    nl:
      - "Zowel de Distributeur als Deltaform kan de samenwerking van onbepaalde duur stopzetten met een vooropzeg van {{achttien maanden}}."
      - "De opzegtermijn bedraagt voor beide partijen {{zes kalendermaanden}}."
    en:
      - "The contract has no end date and cannot be terminated except by mutual consent."
  - fails: [2]
    fr:
      - "Tout projet de modification des présentes, que Plazéo peut décider à tout moment, est communiqué au Vendeur sur support durable au moins quinze jours avant sa date d'application."
      - "Outre l'indexation annuelle, le Prestataire conserve le droit de revoir librement ses prix."
      - "Ces conditions peuvent évoluer à tout moment à notre initiative ; il vous appartient de les consulter régulièrement."
      - "La Banque peut modifier le présent règlement et ses tarifs moyennant un préavis de deux mois."
      - "Le barème des prestations est révisable à tout moment par le Transporteur."
    nl:
      - "Naast de jaarlijkse indexering staat het Leverancier vrij zijn prijzen ook om andere redenen te herzien."
      - "Zentova heeft het recht de Overeenkomst en de bijlagen te wijzigen; de wijziging treedt dertig dagen na bekendmaking in werking."
      - "De tarieven kunnen jaarlijks door Opdrachtnemer worden aangepast."
      - "Wij houden ons het recht voor om onze verkoopsvoorwaarden en prijslijsten ten allen tijde bij te werken."
      - "Het platform mag nieuwe kosten invoeren of bestaande kosten verhogen door dit in het verkopersaccount te melden."
    en:
      - "We may update this Agreement occasionally and will let you know of material changes by email."
      - "The Provider may review and raise its rates once a year by such amount as it determines."
      - "These general terms may be amended by Halvex at any time, including for existing contracts."
  - meets: [2]
    fr:
      - "Une surcharge carburant est appliquée et ajustée mensuellement selon l'évolution du prix officiel du gazole."
      - "Conformément à la clause de révision, seuls 80 % du prix varient, en fonction des coûts réels des salaires et des matériaux."
      - "Aucun ajout ni changement aux présentes ne liera les Parties s'il n'a été convenu par écrit entre elles."
      - "Le Fournisseur s'interdit toute hausse de prix qui n'aurait pas été acceptée par l'Acheteur."
      - "En cas de variation du taux de change de plus de 5 %, Plazéo pourra réviser le prix dans la même mesure."
    nl:
      - "Indien na het sluiten van de overeenkomst kostprijsbepalende factoren zoals lonen, invoerrechten of wisselkoersen stijgen, mag Zentova de prijs dienovereenkomstig aanpassen."
      - "Een prijsverhoging behoeft de voorafgaande schriftelijke instemming van Opdrachtgever."
      - "Maximaal 80% van de prijs is herzienbaar op basis van de Agoria-index voor de referteloonkosten."
      - "Aanvullingen op of aanpassingen van het contract komen uitsluitend in onderling akkoord en op schrift tot stand."
    en:
      - "This Agreement may be modified only by a written instrument executed by authorised representatives of each Party."
      - "Halvex may pass on any new tax or duty imposed after the date of the contract."
  - sides:
      customer: { meets: [1] }
      supplier: {}
    fr:
      - "Le Client a la possibilité de dénoncer le contrat à chaque date anniversaire, par courrier reçu par Plazéo au plus tard {{trois mois}} auparavant."
      - "Notre offre est sans engagement : vous arrêtez quand vous voulez."
    nl:
      - "De Verkoper kan zijn deelname aan de marktplaats van Zentova op ieder moment beëindigen door zijn account te sluiten."
      - "Wil je niet verlengen, zeg dan uiterlijk {{twee maanden}} voor het einde van je jaarcontract op."
    en:
      - "The Merchant can stop using the Services and end this Agreement whenever it wishes by closing its account."
  - mentions: true
    fr:
      - "Le contrat prend effet à la date d'activation des Services et couvre la période choisie lors de la souscription."
      - "La résolution interviendra aux torts de la partie défaillante, sans préjudice de tous dommages et intérêts."
      - "Le Client peut résilier sans indemnité si le niveau de service n'est pas atteint pendant trois mois consécutifs."
      - "La dénonciation du contrat-cadre est sans effet sur les commandes en cours."
      - "Les Parties peuvent à tout moment mettre fin au Contrat d'un commun accord."
      - "À l'expiration du contrat, Plazéo assure la réversibilité pendant trois mois."
      - "Le renouvellement s'opère aux mêmes clauses et conditions."
      - "L'absence d'application de l'indexation une année donnée n'emporte pas renonciation."
      - "Le Fournisseur informe le Client de la révision du prix un mois avant son application."
      - "Toute fraude entraîne la résiliation immédiate de l'abonnement et la fermeture du compte."
      - "La période d'essai gratuite de trente jours est suivie d'un abonnement payant d'un an."
      - "Est notamment considéré comme un motif grave de rupture le retrait d'un agrément nécessaire à l'activité."
    nl:
      - "De looptijd van de Overeenkomst staat vermeld in de offerte of de opdrachtbevestiging."
      - "Zentova is wegens ontbinding nimmer tot enige restitutie of schadevergoeding gehouden."
      - "Bij een ernstige wanprestatie kan ieder der partijen het contract zonder opzegtermijn of vergoeding beëindigen per aangetekende brief."
      - "Tijdens de opzegperiode blijven partijen hun verplichtingen nakomen."
      - "Partijen kunnen de overeenkomst op elk moment met wederzijds goedvinden beëindigen."
      - "Binnen dertig dagen na de einddatum geeft de Klant alle apparatuur terug."
      - "Wijzigt de zeggenschap over Opdrachtnemer, dan mag Opdrachtgever met een termijn van een maand opzeggen."
      - "Je ontvangt voor elke verlenging een herinnering en een nieuwe factuur."
      - "De opzegging van één dienst laat de overige diensten onverlet."
      - "De aangepaste tarieven worden op de eerstvolgende factuur vermeld."
      - "Blijft betaling twee maanden uit, dan is de Verhuurder bevoegd het contract als ontbonden te beschouwen."
      - "Het initiële contract heeft een vaste duur van zestig maanden."
    en:
      - "This Agreement is entered into for an indefinite period."
      - "The Initial Term and each Renewal Term are together called the Term."
      - "Halvex will provide exit assistance for up to three months after termination."
      - "Either party may terminate for cause with immediate effect if the other is declared bankrupt."
      - "Revised fees will be shown on your next invoice."
      - "The Customer may terminate an Order if the service levels are missed in three consecutive months."
      - "Sections 7, 9 and 12 survive termination or expiration of this Agreement."
  - unrelated: true
    fr:
      - "Si la force majeure se prolonge plus de trois mois, chacune des parties peut résilier le contrat."
      - "Le fabricant peut apporter à tout moment des modifications techniques aux produits présentés dans ses catalogues."
      - "La clause déclarée nulle sera remplacée par une disposition valable, les autres conditions demeurant inchangées."
      - "Le Client déclare avoir pris connaissance des présentes conditions et les accepter sans réserve."
      - "Les délais de livraison sont indicatifs et leur dépassement n'autorise pas l'annulation de la commande."
      - "Plazéo peut retirer à tout moment et sans préavis une annonce illicite."
      - "Les cookies sont conservés treize mois et leur durée n'est pas prorogée automatiquement."
      - "Le prix des prestations est celui qui figure au devis accepté."
      - "Les mises à jour de sécurité sont installées automatiquement chaque mois."
      - "Le Client peut ajouter des utilisateurs ou passer à une formule supérieure à tout moment."
      - "Le Partenaire s'interdit de solliciter le personnel pendant la durée du contrat et six mois après son terme."
      - "Tout changement de coordonnées bancaires doit être signalé sans délai."
      - "Les travaux supplémentaires sont facturés au tarif horaire de 85 euros."
      - "La licence est concédée à titre non exclusif pour la durée du Contrat."
    nl:
      - "Duurt de overmacht langer dan zestig dagen, dan mag elke partij de overeenkomst ontbinden."
      - "Zentova kan de toegangscodes, IP-adressen en technische specificaties te allen tijde wijzigen."
      - "De toepasselijkheid van inkoopvoorwaarden van de Wederpartij wordt uitdrukkelijk van de hand gewezen."
      - "U kunt zich op elk moment afmelden voor onze nieuwsbrief."
      - "De geheimhoudingsplicht geldt gedurende de looptijd en drie jaar nadien."
      - "Kennelijke vergissingen in prijzen of afbeeldingen binden de verkoper niet."
      - "De abonnementsvergoeding wordt per drie maanden vooraf gefactureerd."
      - "De Klant kan zijn pakket op ieder moment uitbreiden met extra opslag."
      - "Opdrachtnemer mag de samenstelling van het projectteam wijzigen."
      - "Klachten moeten uiterlijk twee maanden na ontdekking per aangetekend schrijven worden gemeld."
      - "Het eigendomsvoorbehoud eindigt van rechtswege bij volledige betaling."
      - "SSL-certificaten worden door ons tijdig vernieuwd en geïnstalleerd."
      - "De Partner bepaalt zelf de verkoopprijzen die hij aan zijn klanten aanrekent."
      - "Wij kunnen de inhoud en de vormgeving van de website zonder aankondiging veranderen."
    en:
      - "If force majeure lasts more than ninety days, either party may terminate."
      - "Halvex reserves the right to change product specifications and packaging without notice."
      - "You can update your billing details at any time."
      - "By placing an order you accept these terms and conditions."
      - "The warranty expires twelve months after delivery."
      - "Change requests concerning the scope of work are submitted to the project manager."
      - "Quotations lapse automatically after one month."
  - meets: [1]
    fr:
      - "Le mandat, consenti pour un an renouvelable, est révocable par chacune des parties à l'expiration d'un préavis de {{deux mois}}."
      - "Tant le donneur d'ordre que le logisticien peuvent cesser leur collaboration par simple lettre, {{un mois}} à l'avance."
      - "Les présentes cessent de produire effet une fois les travaux réceptionnés et ne se renouvellent pas."
      - "Le contrat est résiliable à tout moment, par l'une ou l'autre des Parties, sans frais ni justification."
    nl:
      - "Het schoonmaakcontract loopt van jaar tot jaar voort, behoudens schriftelijke opzegging door een van beide partijen met een termijn van {{dertien weken}}."
      - "Gedurende de eerste zes maanden en ook daarna kan iedere partij eruit stappen mits een opzeg van {{tien werkdagen}}."
      - "De dienstverlening houdt op bij oplevering van het eindrapport en wordt niet hernieuwd."
      - "Beide partijen mogen de overeenkomst op elk ogenblik kosteloos stopzetten."
    en:
      - "Each Order Form will auto-renew for periods equal to the expiring term, unless one party notifies the other {{ninety (90) days}} beforehand."
      - "Either of us can end this contract without giving a reason by emailing the other {{14 days}} ahead."
  - fails: [1]
    fr:
      - "Le contrat de maintenance est prorogé par périodes de deux ans si aucune partie n'a donné congé {{un semestre}} avant l'échéance."
      - "Après cinq années de relations, le préavis dû par la partie qui résilie est porté à {{cinq mois}}."
      - "L'une ou l'autre des Parties peut résilier pour convenance, sous réserve d'un préavis de {{vingt-quatre mois}}."
    nl:
      - "De leaseovereenkomst loopt telkens een jaar door indien zij niet minimaal {{een half jaar}} tevoren is opgezegd."
      - "Vanaf het vierde contractjaar moet de opzeggende partij een termijn van {{vijf maanden}} respecteren."
      - "Ieder der partijen kan zonder reden opzeggen, doch niet dan met een termijn van {{120 dagen}}."
    en:
      - "The contract runs for an indefinite period and either side may end it on {{four months}}' notice."
  - fails: [2]
    fr:
      - "Ferlano pourra, quand elle l'estime opportun, remplacer les présentes par de nouvelles conditions qui s'imposeront au Client."
      - "Nous sommes en droit de changer nos frais de service ; si vous n'êtes pas d'accord, votre seul recours est de fermer votre compte."
      - "Les remises et conditions tarifaires convenues peuvent être retirées ou revues discrétionnairement par le Fournisseur."
    nl:
      - "Ferlano is bevoegd de inhoud van deze voorwaarden zonder instemming van de Klant te veranderen."
      - "Alle tarieven gelden onder voorbehoud van wijziging door de Verhuurder, ook tijdens de looptijd."
      - "We kunnen deze overeenkomst updaten wanneer we dat nodig vinden; ben je het er niet mee eens, dan moet je stoppen met de dienst."
    en:
      - "Ferlano may make changes to the Agreement or the Fees, which bind the Customer thirty days after notice."
  - meets: [2]
    fr:
      - "Les taux horaires évoluent automatiquement avec les indexations salariales et les conventions collectives du secteur."
      - "Les nouvelles conditions générales ne s'appliquent au contrat en cours qu'après acceptation expresse du Client."
      - "Ferlano est autorisée à répercuter les hausses de prix que lui imposent ses éditeurs, sur justificatif."
    nl:
      - "De uurtarieven volgen automatisch de loonindexeringen van het bevoegde paritair comité."
      - "Nieuwe voorwaarden gelden voor een lopend contract pas nadat de Klant er uitdrukkelijk mee heeft ingestemd."
      - "Ferlano mag de prijzen jaarlijks aanpassen aan de inflatie volgens de dienstenprijsindex."
    en:
      - "On each anniversary the Charges increase by the percentage rise in the HICP over the preceding year."
  - mentions: true
    fr:
      - "La demande de résiliation s'effectue depuis l'interface de gestion ou par courrier au siège de Ferlano."
      - "Le bail du matériel est consenti pour une durée ferme de quarante-huit mois."
      - "Le compte inactif depuis plus de douze mois peut être résilié par nos soins."
      - "La cessation du contrat entraîne la désactivation des accès et le retrait des offres."
      - "La version modifiée des conditions est tenue à la disposition du Client."
    nl:
      - "Opzeggen doe je via het klantenportaal, waarna Ferlano de einddatum bevestigt."
      - "De overeenkomst kan buitengerechtelijk worden ontbonden als beslag wordt gelegd op de goederen van Afnemer."
      - "Elke begonnen periode blijft bij beëindiging volledig verschuldigd."
      - "Bij verlenging blijven dezelfde voorwaarden van toepassing."
      - "De samenwerking start op 1 maart en heeft een eerste termijn van twee jaar."
    en:
      - "To cancel, use the billing page or write to Ferlano's support team."
      - "The minimum term is 24 months from the go-live date."
      - "No refund is due on termination."
  - unrelated: true
    fr:
      - "Ferlano peut modifier les horaires d'ouverture de son support et le lieu de ses formations."
      - "L'Acheteur peut annuler une commande non encore expédiée."
      - "La créance peut être cédée à tout moment sans l'accord du Client."
      - "Le classement des offres dépend du prix et de critères susceptibles d'évoluer."
      - "Les intérêts de retard courent de plein droit dès l'échéance."
    nl:
      - "Ferlano mag de openingstijden van de helpdesk en de locatie van een cursus wijzigen."
      - "Een bestelling kan tot de verzending worden gewijzigd of geannuleerd."
      - "De Leverancier kan op elk moment een voorschot of zekerheid vragen."
      - "De rangschikking van aanbiedingen kan dagelijks veranderen."
      - "Iedere vordering vervalt twaalf maanden na het einde van de opdracht."
    en:
      - "Ferlano may update the API and discontinue older versions on six months' notice."
      - "You may withdraw your consent to marketing at any time."
      - "Fees are invoiced annually in advance."
