// The referee's page. Each of these listens for its own events.
import "./pages.js";
import "./forms.js";
import "./order.js";
import "./rolls.js";
