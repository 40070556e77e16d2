ARG BASE=python:3.13-slim

FROM ${BASE} AS build
RUN python3 -m venv /opt/sidewise
COPY requirements.lock /src/
RUN /opt/sidewise/bin/pip install --no-cache-dir --require-hashes -r /src/requirements.lock
COPY . /src
RUN /opt/sidewise/bin/pip install --no-cache-dir --no-deps /src && /opt/sidewise/bin/pip uninstall -y pip

FROM ${BASE}
RUN useradd --uid 10001 sidewise && install -d -o sidewise /app/data
COPY --from=build /opt/sidewise /opt/sidewise
ENV PATH=/opt/sidewise/bin:$PATH PYTHONUNBUFFERED=1
USER 10001
WORKDIR /app
VOLUME /app/data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["sidewise", "health"]
ENTRYPOINT ["sidewise"]
