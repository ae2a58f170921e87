import { startDemoShop } from '@huojia/testkit/own-shop';

startDemoShop();

jest.requireActual('../support/demo-relevance').testDemoRelevance();
