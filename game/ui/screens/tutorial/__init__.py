"""The tutorial's screens, and the coach that sits over a battle."""
