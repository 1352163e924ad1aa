import { expect, test } from 'vitest';
import { isRequest } from '../../src/bots/requests.ts';

test.each([
  'Please check whether the liability clause is mutual',
  'We are the customer. Check if the cap covers data breaches.',
  'Hi Nemo, could you look at the termination clause',
  'I need the notice period and the renewal date',
  'Is the cap mutual',
  'Draft a reply to the supplier',
  'Merci de vérifier si la clause de responsabilité est réciproque',
  'Nous sommes le client, vérifie le délai de paiement stp',
  'Peux-tu me dire quand le contrat expire',
  'La clause est-elle valable ?',
  'Kijk even na of de aansprakelijkheid wederzijds is',
  'Gelieve na te gaan of er een opzegtermijn is',
  'Wij zijn de klant. Graag de betalingstermijn controleren.',
])('“%s”, sent with a file, is answered', (text) => expect(isRequest(text)).toBe(true));

test.each([
  'We are the customer.',
  'Please review this contract, we are the supplier',
  'We are the client, please check:',
  'Three-year deal, about EUR 200,000. Payment at 60 days is agreed.',
  'This is the second draft, which came in today.',
  'The supplier, who is based in Ghent, wants to sign on Friday.',
  'Nous sommes le client. Merci de relire ce contrat.',
  'Voici le projet du fournisseur, qui est pressé',
  'Wij zijn de klant, graag dit contract nakijken',
  'Thanks',
])('“%s” is only the deal’s context', (text) => expect(isRequest(text)).toBe(false));
