import { APPLIANCES } from './appliances';
import { AUDIO_VIDEO } from './audio-video';
import { AUTOMOTIVE } from './automotive';
import { BABY } from './baby';
import { BAGS } from './bags';
import { BEAUTY } from './beauty';
import { BOOKS_MUSIC } from './books-music';
import { BUILDING } from './building';
import { CAMERAS } from './cameras';
import { CLOTHING } from './clothing';
import { COMPUTERS } from './computers';
import { DEVICE_ACCESSORIES } from './device-accessories';
import { DRINKS } from './drinks';
import { FRESH_FOOD } from './fresh-food';
import { FURNITURE } from './furniture';
import { GARDEN } from './garden';
import { HEALTH } from './health';
import { HOME_DECOR } from './home-decor';
import { HOME_TEXTILES } from './home-textiles';
import { HOUSEHOLD } from './household';
import { INDUSTRIAL } from './industrial';
import { JEWELLERY } from './jewellery';
import { KITCHENWARE } from './kitchenware';
import { PANTRY } from './pantry';
import { PERSONAL_CARE } from './personal-care';
import { PETS } from './pets';
import { PHONES } from './phones';
import { SERVICES } from './services';
import { SHOES } from './shoes';
import { SNACKS } from './snacks';
import { SPORTS } from './sports';
import { STATIONERY } from './stationery';
import { TOOLS } from './tools';
import { TOYS } from './toys';

export const DEPARTMENTS = [
  APPLIANCES,
  AUDIO_VIDEO,
  AUTOMOTIVE,
  BABY,
  BAGS,
  BEAUTY,
  BOOKS_MUSIC,
  BUILDING,
  CAMERAS,
  CLOTHING,
  COMPUTERS,
  DEVICE_ACCESSORIES,
  DRINKS,
  FRESH_FOOD,
  FURNITURE,
  GARDEN,
  HEALTH,
  HOME_DECOR,
  HOME_TEXTILES,
  HOUSEHOLD,
  INDUSTRIAL,
  JEWELLERY,
  KITCHENWARE,
  PANTRY,
  PERSONAL_CARE,
  PETS,
  PHONES,
  SERVICES,
  SHOES,
  SNACKS,
  SPORTS,
  STATIONERY,
  TOOLS,
  TOYS,
];
