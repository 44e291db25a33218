// The classic look is fetched only for those who choose it.
import "./classic.css";
