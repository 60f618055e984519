/** Only `late_panels.tsx` imports this, which keeps all of it out of the first load. */
export { NoticeBoard } from "./boards/board.tsx";
export { GreetingMenu } from "./fellows/greeting.tsx";
export { FellowsPanel } from "./fellows/panel.tsx";
export { Trade } from "./fellows/trade.tsx";
export { Shop } from "./market/shop.tsx";
export { Family } from "./panels/family/mod.tsx";
export { Journal } from "./panels/journal.tsx";
export { MapPanel } from "./panels/map/mod.tsx";
export { Network } from "./panels/network.tsx";
export { Settings } from "./panels/settings/mod.tsx";
export { Crafting } from "./panels/things/crafting.tsx";
export { Pack } from "./panels/things/pack.tsx";
export { ScrollPanel } from "./scrolls/panel.tsx";
export { SiteMapPanel } from "./sites/map_panel.tsx";
export { Building } from "./homestead/building.tsx";
export { Chest } from "./homestead/chest.tsx";
export { Claiming } from "./homestead/claiming.tsx";
