// Plays out every game, event by event, and adds up the chances of those that the princess wins.
use proconio::input;

#[derive(Clone, Copy)]
enum Event {
    PrincessDraws,
    DragonDraws,
    MouseEscapes,
}

fn princess_wins(white: u32, black: u32, event: Event) -> f64 {
    let share = |mice| f64::from(mice) / f64::from(white + black);
    let mut chance = 0.0;
    if white > 0 {
        chance += share(white)
            * match event {
                Event::PrincessDraws => 1.0,
                Event::DragonDraws => 0.0,
                Event::MouseEscapes => princess_wins(white - 1, black, Event::PrincessDraws),
            };
    }
    if black > 0 {
        let next = match event {
            Event::PrincessDraws => Event::DragonDraws,
            Event::DragonDraws => Event::MouseEscapes,
            Event::MouseEscapes => Event::PrincessDraws,
        };
        chance += share(black) * princess_wins(white, black - 1, next);
    }
    chance
}

fn main() {
    input! { white: u32, black: u32 }
    println!("{:.12}", princess_wins(white, black, Event::PrincessDraws));
}
