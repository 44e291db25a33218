import { dailyBoardOf } from "../../../core/contract/dailies";
import { device } from "../../browser";
import { adoptTryInAddress } from "../../daily/tries";
import { whenIdle } from "../../offline/idle";
import { prefetchPlay } from "../../play/play-area";
import { idInAddress } from "../../ui/address";
import { mount } from "../../ui/shell";
import { DailyPage } from "./daily-page";

await device.ready;
if (dailyBoardOf(idInAddress())) adoptTryInAddress(idInAddress());
whenIdle(prefetchPlay);
mount(DailyPage);
