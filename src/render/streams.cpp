#include "render/streams.h"

#include <algorithm>
#include <utility>

#include "render/media_texture.h"

namespace raytoy::render {

Streams::Key Streams::keyOf(const Media& media) {
    const void* source = media.video ? static_cast<const void*>(media.video.get()) : media.track.get();
    return {source,     media.files.empty(), media.content,      media.layout,
            media.kind, media.flip,          media.texels->srgb, media.columns};
}

std::map<Streams::Key, Streams::Wanted> Streams::inputsOf(const Pipeline& pipeline) {
    std::map<Key, Wanted> all;
    for (size_t pass = 0; pass < pipeline.passes.size(); ++pass) {
        for (const Input& input : pipeline.project->passes[pass].inputs) {
            const auto* media = std::get_if<Media>(&input.source);
            if (!media || media->content == MediaKind::Still || !media->texels ||
                !pipeline.reads(pass, input))
                continue;
            Wanted& wanted = all[keyOf(*media)];
            wanted = {media, wanted.mipmaps || input.sampling.minify == Filter::Mipmap};
        }
    }
    return all;
}

bool Streams::analyze(const Pipeline& pipeline, const FrameInputs& inputs,
                      const std::map<Key, Wanted>& wanted, const std::function<bool()>& keepGoing) {
    std::map<std::shared_ptr<const sound::Track>, sound::Layouts> layouts;
    for (const auto& [key, each] : wanted) {
        if (each.media->track && !(each.media->takesMicrophone() && inputs.live.microphone))
            layouts[each.media->track] |= sound::only(each.media->layout);
    }
    if (!inputs.live.microphone && (inputs.animation->followsSound() || pipeline.uses(followsSound))) {
        if (const auto track = pipeline.project->leadingTrack())
            layouts[track] |= sound::only(sound::Layout::Levels);
    }
    std::erase_if(analyses_, [&](const auto& each) { return !layouts.contains(each.first); });
    for (const auto& [track, needed] : layouts) {
        if (!analyses_.contains(track)) analyses_.emplace(track, Analysis{sound::Analyzer(track)});
        Analysis& analysis = analyses_.at(track);
        if (analysis.spectra && analysis.time == inputs.time && analysis.wanted == needed) continue;
        const std::optional<sound::Spectra> spectra = analysis.analyzer.at(inputs.time, needed, keepGoing);
        if (!spectra) return false;
        analysis.wanted = needed;
        analysis.time = inputs.time;
        analysis.spectra = std::make_shared<const sound::Spectra>(*spectra);
    }
    return true;
}

void Streams::upload(Entry& entry, const Wanted& wanted, const Image& image) {
    const Size before = std::exchange(entry.size, image.size());
    if (entry.texture && before == image.size()) {
        rewriteTexture(*entry.texture, wanted.media->kind, image, wanted.mipmaps);
    } else {
        entry.texture = uploadMedia(*wanted.media, image, wanted.mipmaps);
    }
}

bool Streams::advance(const Pipeline& pipeline, FrameInputs& inputs, const std::function<bool()>& keepGoing) {
    const std::map<Key, Wanted> all = inputsOf(pipeline);
    std::erase_if(entries_, [&](const auto& each) { return !all.contains(each.first); });
    if (!analyze(pipeline, inputs, all, keepGoing)) return false;
    const auto spectraOf = [&](const std::shared_ptr<const sound::Track>& track) {
        return analyses_.contains(track) ? analyses_.at(track).spectra : nullptr;
    };
    for (const auto& [key, wanted] : all) {
        const Media& media = *wanted.media;
        Entry& entry = entries_[key];
        entry.video = media.video;
        entry.track = media.track;
        if (std::exchange(entry.hasMipmaps, wanted.mipmaps) != wanted.mipmaps) entry.shown = nullptr;
        const auto isNew = [&](const std::shared_ptr<const void>& source) {
            if (!source) entry.texture.reset();
            return std::exchange(entry.shown, source) != source && source;
        };
        if (media.content == MediaKind::Sound) {
            const bool isLive = media.takesMicrophone() && inputs.live.microphone;
            const auto spectra = isLive ? inputs.live.microphone : spectraOf(media.track);
            if (isNew(spectra))
                upload(entry, wanted, sound::textureOf(*spectra, media.layout, media.columns));
        } else if (media.video) {
            if (!entry.reader) entry.reader = media.video->open(media.flip);
            const std::shared_ptr<const Image> frame = entry.reader->frameAt(inputs.time, keepGoing);
            if (!frame && keepGoing && !keepGoing()) return false;
            if (isNew(frame)) upload(entry, wanted, *frame);
        } else if (isNew(media.takesCamera() ? inputs.live.camera : nullptr)) {
            Image frame = inputs.live.camera->copy();
            if (media.flip) frame.flipRows();
            upload(entry, wanted, frame);
        }
    }
    inputs.spectra =
        inputs.live.microphone ? inputs.live.microphone : spectraOf(pipeline.project->leadingTrack());
    inputs.values = animatedValues(std::move(inputs.values), *std::exchange(inputs.animation, noAnimation()),
                                   pipeline.controls, inputs.time, inputs.spectra.get());
    return true;
}

std::optional<Streams::Uploaded> Streams::textureOf(const Media& media) const {
    const auto found = entries_.find(keyOf(media));
    if (found == entries_.end() || !found->second.texture) return std::nullopt;
    return Uploaded{found->second.texture->id(), found->second.size};
}

Diagnostics Streams::warnings() const {
    Diagnostics all;
    for (const auto& [key, entry] : entries_) {
        if (entry.reader) addUnique(all, entry.reader->warnings());
    }
    return all;
}

}  // namespace raytoy::render
