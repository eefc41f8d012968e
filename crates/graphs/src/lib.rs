//! Graph searches, paths, spanning trees and matchings.
